/** Squiggles, verdicts, hovers, quick fixes and Problems entries that follow the text. */
package dev.frieze.ui.diagnostics;
