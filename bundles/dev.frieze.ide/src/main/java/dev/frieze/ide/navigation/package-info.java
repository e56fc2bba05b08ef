/** What follows from knowing which words name the same thing, and which braces pair. */
package dev.frieze.ide.navigation;
