/** What an editor knows of a text without running an engine, however broken the text is. */
package dev.frieze.ide.draft;
