/** Layout: the formatter, comment toggling, and indentation as one types. */
package dev.frieze.ui.format;
