/** The Results view. */
package dev.frieze.ui.results;
