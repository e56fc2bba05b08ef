/** Counter abstraction in the editor: the counter program, and where variables are live. */
package dev.frieze.ide.counters;
