/**
 * Compiles a process model to a system of words, with one position for each process. Rules are run
 * on symbolic states, which gives formulas, and those become automata. The way in is {@link
 * dev.frieze.symmetry.words.ProcessWords}.
 */
package dev.frieze.symmetry.words;
