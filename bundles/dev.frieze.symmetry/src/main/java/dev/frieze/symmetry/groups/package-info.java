/** Permutation groups, and the automorphisms of coloured digraphs. */
package dev.frieze.symmetry.groups;
