/** What each word of a text is, so that any editor can colour it. */
package dev.frieze.ide.colouring;
