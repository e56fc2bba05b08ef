package dev.frieze.cli;

import dev.frieze.cli.json.ResultJson;
import dev.frieze.ide.format.Formatter;
import dev.frieze.ide.text.Edit;
import dev.frieze.language.peers.PeerFormat;
import dev.frieze.language.text.Refusal;
import dev.frieze.language.text.Source;
import dev.frieze.model.Budget;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code frieze format}. */
@Command(description = "Rewrites files in the standard layout. Only white space changes.")
final class FormatCommand implements Callable<Integer> {
  @Parameters(paramLabel = "FILE", arity = "1..*", description = "The .frieze files.")
  List<String> files = List.of();

  @Option(
      names = "--check",
      description = "Changes nothing, names the files that would change, and exits with 1 if any.")
  boolean check;

  @Mixin CommonOptions options = new CommonOptions();

  private final Console console;

  FormatCommand(Console console) {
    this.console = console;
  }

  /** A bad file does not keep the others from being formatted. */
  @Override
  public Integer call() {
    Budget budget = options.budget(console);
    int status = Status.HOLDS;
    for (String file : files) {
      budget.check();
      try {
        if (format(file) && check) {
          status = Math.max(status, Status.REFUTED);
        }
      } catch (BadInput bad) {
        console.complain(bad.getMessage());
        status = Status.BAD_INPUT;
      }
    }
    if (options.json) {
      ResultJson.print(List.of(), console.out());
    }
    return status;
  }

  private boolean format(String file) {
    Source source = Input.source(file);
    if (PeerFormat.of(source).isPresent()) {
      throw new BadInput(
          file + ": this is in a peer's format; convert it with 'frieze export --format frieze'");
    }
    try {
      List<Edit> edits = Formatter.edits(source.text());
      if (!edits.isEmpty()) {
        if (!check) {
          new OutputFile(Path.of(file)).rewrite(source.text(), Edit.apply(source.text(), edits));
        }
        (options.json ? console.err() : console.out())
            .println(Console.printable((check ? "would format " : "formatted ") + file));
      }
      return !edits.isEmpty();
    } catch (Refusal refusal) {
      throw new BadInput(Excerpt.of(source, refusal.errors().get(0)));
    }
  }
}
