package dev.frieze.cli;

import dev.frieze.lsp.Server;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code frieze lsp}. */
@Command(description = "Runs a language server on standard input and output.")
final class LspCommand implements Callable<Integer> {
  @Option(names = "--stdio", description = "Changes nothing. Some clients pass it.")
  boolean stdio;

  /** The protocol asks for status 1 where the client did not shut the server down. */
  @Override
  public Integer call() {
    return Server.serve(System.in, System.out) ? 0 : 1;
  }
}
