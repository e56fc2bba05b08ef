/** Syntax colours in the Generic Editor. */
package dev.frieze.ui.colouring;
