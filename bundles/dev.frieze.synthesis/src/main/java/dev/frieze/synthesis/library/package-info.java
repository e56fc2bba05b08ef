/**
 * The first stage of the portfolio: the library's patterns, with prefixes, blocks and renamings.
 */
package dev.frieze.synthesis.library;
