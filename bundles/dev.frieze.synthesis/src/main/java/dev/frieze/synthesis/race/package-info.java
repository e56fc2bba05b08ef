/** Runs searches side by side, and the loop of guess and refutation at one size after another. */
package dev.frieze.synthesis.race;
