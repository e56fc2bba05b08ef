/** The Sweep-line view. */
package dev.frieze.ui.sweep;
