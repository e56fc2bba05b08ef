/** SAT4J behind a small interface, and words whose letters are literals. */
package dev.frieze.synthesis.sat;
