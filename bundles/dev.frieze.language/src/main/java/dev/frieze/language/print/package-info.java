/** Writes Frieze source. */
package dev.frieze.language.print;
