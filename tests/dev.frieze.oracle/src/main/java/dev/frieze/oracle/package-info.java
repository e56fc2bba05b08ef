/**
 * The definitions, run naively on every word of a small length. It reads the edges of automata but
 * uses none of their algorithms.
 */
package dev.frieze.oracle;
