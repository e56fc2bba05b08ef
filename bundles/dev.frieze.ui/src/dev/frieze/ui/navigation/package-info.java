/** From a name to its declaration and its other uses, and renaming them all. */
package dev.frieze.ui.navigation;
