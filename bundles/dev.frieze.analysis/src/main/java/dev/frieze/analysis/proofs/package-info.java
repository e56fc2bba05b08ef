/** Decides invariants for all sizes, checks certificates, and words the answers. */
package dev.frieze.analysis.proofs;
