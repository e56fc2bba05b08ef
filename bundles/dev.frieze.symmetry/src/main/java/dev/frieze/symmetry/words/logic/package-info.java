/**
 * First-order logic with counting on words, and its automata. The states of an automaton are the
 * derivatives of a formula (Traytel, "A coalgebraic decision procedure for WS1S", CSL 2015), kept
 * as decision diagrams so that there are finitely many.
 */
package dev.frieze.symmetry.words.logic;
