/**
 * Pushdown transducers. The height-unambiguous ones, whose stack height is fixed by position and
 * length, can run in step with themselves, which makes their properties decidable (Lin, Nguyen,
 * Rümmer and Sun, VMCAI 2016).
 */
package dev.frieze.automata.pushdown;
