/** The standard layout. It changes only white space, so comments and meaning stay as they are. */
package dev.frieze.ide.format;
