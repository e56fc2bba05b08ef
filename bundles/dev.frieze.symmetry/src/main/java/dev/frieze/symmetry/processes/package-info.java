/**
 * Symmetry claims about process models: the renamings that a claim stands for, proofs from the text
 * for all sizes, and witnesses on an instance.
 */
package dev.frieze.symmetry.processes;
