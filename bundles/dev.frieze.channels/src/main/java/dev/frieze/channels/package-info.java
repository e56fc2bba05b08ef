/**
 * Which renamings of processes are symmetries, read from the text without building a state space.
 */
package dev.frieze.channels;
