/** Follows a sweep-line search while it runs, and says what the Sweep-line view draws of it. */
package dev.frieze.ide.sweep;
