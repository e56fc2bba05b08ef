/** The guessing half of the loop: a transducer of a fixed size, and counterexamples, as clauses. */
package dev.frieze.synthesis.guess;
