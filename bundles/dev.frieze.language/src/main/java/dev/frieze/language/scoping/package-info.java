/** Resolves the names of letters and patterns. */
package dev.frieze.language.scoping;
