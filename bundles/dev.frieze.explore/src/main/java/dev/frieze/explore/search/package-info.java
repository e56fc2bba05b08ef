/** Breadth-first search of a quotient on all cores, and the way back to real runs. */
package dev.frieze.explore.search;
