/** What all input formats share: source text, diagnostics, limits, and blocks of named states. */
package dev.frieze.language.text;
