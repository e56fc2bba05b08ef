/** Synthesis as an editor asks for it: from a text and a caret to words and a drawing. */
package dev.frieze.ide.synthesis;
