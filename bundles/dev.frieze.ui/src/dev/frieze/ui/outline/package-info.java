/** The editor's page of the Outline view. */
package dev.frieze.ui.outline;
