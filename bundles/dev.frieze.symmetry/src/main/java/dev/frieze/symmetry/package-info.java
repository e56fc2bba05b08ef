/**
 * Decides whether a pattern is a symmetry of a system at every length (Lin, Nguyen, Rümmer and Sun,
 * "Regular Symmetry Patterns", VMCAI 2016). Each condition is an inclusion between the image of a
 * regular language and another.
 */
package dev.frieze.symmetry;
