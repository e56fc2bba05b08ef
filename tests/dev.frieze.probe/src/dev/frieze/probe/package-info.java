/** A plug-in that the tests add to an installed workbench. It knows Frieze only by its ids. */
package dev.frieze.probe;
