/** The command line: one class for each command, and the forms that results take on a terminal. */
package dev.frieze.cli;
