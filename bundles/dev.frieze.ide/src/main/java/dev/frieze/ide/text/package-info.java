/** Changes to a text, in terms that every editor can take over. */
package dev.frieze.ide.text;
