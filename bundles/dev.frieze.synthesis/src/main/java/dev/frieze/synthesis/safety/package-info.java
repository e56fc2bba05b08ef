/** Decides invariants for all sizes, where reachability converges. */
package dev.frieze.synthesis.safety;
