/** Explores one instance: chooses the group and the engine, and words what the search saw. */
package dev.frieze.analysis.search;
