/**
 * The sweep-line method: a search that takes states in the order of a progress measure and deletes
 * those behind it, and on top of it the comparison of a protocol's language with its service. The
 * argument for both is in {@code docs/sweep-line-argument.md}.
 */
package dev.frieze.explore.sweep;
