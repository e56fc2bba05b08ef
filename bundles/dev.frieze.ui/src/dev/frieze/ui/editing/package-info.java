/** What the editor's features share: work that follows a document, and the theme's colours. */
package dev.frieze.ui.editing;
