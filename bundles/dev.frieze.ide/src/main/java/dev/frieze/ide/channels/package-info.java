/** Partial symmetry in an editor: each rule's partition, and the channel diagram. */
package dev.frieze.ide.channels;
