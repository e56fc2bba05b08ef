/**
 * What the editor's features share: work that follows a document, edits, and the theme's colours.
 */
package dev.frieze.ui.editing;
