/** Verifies and finds symmetry patterns, of words and of processes, and words the answers. */
package dev.frieze.analysis.patterns;
