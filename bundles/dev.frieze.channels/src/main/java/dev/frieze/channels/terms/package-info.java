/**
 * A normal form for the text of an instance, in which processes and literals are explicit points.
 * Equal terms mean the same, so a renaming that maps a term to itself is a symmetry of its meaning.
 */
package dev.frieze.channels.terms;
