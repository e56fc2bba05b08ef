/** Finds a set of independent symmetries, and holds it against the true groups of instances. */
package dev.frieze.synthesis.all;
