/**
 * The automata that the Transducer view draws: which one is at the caret, and its runs on a word.
 */
package dev.frieze.ide.exhibits;
