/** Bracket matching. */
package dev.frieze.ui.brackets;
