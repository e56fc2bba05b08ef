/** The perspective, and what the workbench opens when it is launched. */
package dev.frieze.ui.workbench;
