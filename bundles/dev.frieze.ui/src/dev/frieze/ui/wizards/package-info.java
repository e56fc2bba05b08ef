/** The wizards for a new model, the examples, and the import of a peer's format. */
package dev.frieze.ui.wizards;
