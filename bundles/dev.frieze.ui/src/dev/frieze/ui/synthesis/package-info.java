/** The Synthesize Symmetry command and its job. */
package dev.frieze.ui.synthesis;
