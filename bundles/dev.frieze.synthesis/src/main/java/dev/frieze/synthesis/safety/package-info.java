/**
 * Decides invariants for all sizes: searches for a proof or a counterexample, and the checker that
 * confirms a proof.
 */
package dev.frieze.synthesis.safety;
