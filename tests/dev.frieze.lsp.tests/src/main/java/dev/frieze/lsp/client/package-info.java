/** A client of the language server, for its tests and its benchmark. */
package dev.frieze.lsp.client;
