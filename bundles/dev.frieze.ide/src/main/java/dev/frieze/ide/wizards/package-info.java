/** The texts that the workbench's wizards make. */
package dev.frieze.ide.wizards;
