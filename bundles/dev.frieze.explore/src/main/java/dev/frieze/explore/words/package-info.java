/** A word-level system at one length, as a space to search: a cell for each position. */
package dev.frieze.explore.words;
