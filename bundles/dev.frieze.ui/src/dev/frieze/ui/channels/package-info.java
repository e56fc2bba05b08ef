/** The Channel Diagram view, and the commands for partial symmetry. */
package dev.frieze.ui.channels;
