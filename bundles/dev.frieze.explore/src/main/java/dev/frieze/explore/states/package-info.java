/** States as rows of {@code long}s, and tables of them that stay off the object graph. */
package dev.frieze.explore.states;
