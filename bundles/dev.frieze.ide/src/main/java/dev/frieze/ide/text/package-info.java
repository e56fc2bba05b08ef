/** Changes to a text, and its lines, in terms that every editor can take over. */
package dev.frieze.ide.text;
