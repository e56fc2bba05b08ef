/** Explicit search of one instance. */
package dev.frieze.explore;
