/** Folding of members, blocks and comments. */
package dev.frieze.ui.folding;
