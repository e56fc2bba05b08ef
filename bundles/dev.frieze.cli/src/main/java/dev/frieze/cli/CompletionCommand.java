package dev.frieze.cli;

import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** {@code frieze completion}. It needs a parser that has been told of every command. */
@Command(description = "Prints completion for bash and zsh: eval \"$(frieze completion)\".")
final class CompletionCommand implements Callable<Integer> {
  private final Console console;
  private final CommandLine parser;

  CompletionCommand(Console console, CommandLine parser) {
    this.console = console;
    this.parser = parser;
  }

  @Override
  public Integer call() {
    parser.getSubcommands().values().forEach(command -> lowerCaseValues(command.getCommandSpec()));
    console.out().print(AutoComplete.bash(parser.getCommandName(), parser));
    return Status.HOLDS;
  }

  /** The parser would offer the constants of an enum, which the manual writes in lower case. */
  private static void lowerCaseValues(CommandSpec command) {
    for (OptionSpec option : List.copyOf(command.options())) {
      if (option.type().isEnum()) {
        List<String> values =
            Stream.of(option.type().getEnumConstants())
                .map(value -> value.toString().toLowerCase(Locale.ROOT))
                .toList();
        command.remove(option).addOption(option.toBuilder().completionCandidates(values).build());
      }
    }
  }
}
