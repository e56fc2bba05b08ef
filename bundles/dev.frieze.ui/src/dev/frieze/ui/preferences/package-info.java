/** The user's settings, and their page. */
package dev.frieze.ui.preferences;
