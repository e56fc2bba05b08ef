/** The faults of a text and its failed claims, found quickly enough to follow typing. */
package dev.frieze.ide.diagnostics;
