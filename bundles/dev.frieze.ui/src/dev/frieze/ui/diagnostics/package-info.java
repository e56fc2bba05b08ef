/** Squiggles, hovers and Problems entries that follow the text as it is typed. */
package dev.frieze.ui.diagnostics;
