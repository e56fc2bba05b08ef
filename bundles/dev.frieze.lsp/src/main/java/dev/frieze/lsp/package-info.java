/** The language server. It only translates: every answer comes from {@code dev.frieze.ide}. */
package dev.frieze.lsp;
