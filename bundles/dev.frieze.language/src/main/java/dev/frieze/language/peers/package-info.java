/** Imports the input formats of SymmetryProver and of safety-prover. */
package dev.frieze.language.peers;
