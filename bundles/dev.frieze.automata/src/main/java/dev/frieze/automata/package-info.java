/**
 * Finite automata and letter-to-letter transducers, with sparse edges so that an alphabet of letter
 * pairs costs only the pairs in use. A check returns a shortest witness, not a boolean.
 */
package dev.frieze.automata;
