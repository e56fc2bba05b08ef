package dev.frieze.cli;

import dev.frieze.model.Exhausted;
import java.io.File;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExecutionException;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.RunLast;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/**
 * Parses the arguments, runs a command, and turns every way of failing into a message and a status.
 */
@Command(
    name = "frieze",
    description = "Finds the symmetries of concurrent systems, and verifies them for all sizes.",
    mixinStandardHelpOptions = true,
    scope = ScopeType.INHERIT,
    versionProvider = Frieze.Version.class,
    exitCodeListHeading = "%nExit status:%n",
    exitCodeList = {
      "0:Everything holds, or was found.",
      "1:Something is refuted.",
      "2:Bad input or usage.",
      "3:Undecided."
    })
public final class Frieze {
  private Frieze() {}

  /** Runs a command line and returns its exit status. */
  public static int run(Console console, String... arguments) {
    CommandLine line = new CommandLine(new Frieze());
    Map<String, Supplier<Callable<Integer>>> commands = new LinkedHashMap<>();
    commands.put("check", () -> new CheckCommand(console));
    commands.put("verify", () -> new VerifyCommand(console));
    commands.put("synthesize", () -> new SynthesizeCommand(console));
    commands.put("annotate", () -> new AnnotateCommand(console));
    commands.put("prove", () -> new ProveCommand(console));
    commands.put("explore", () -> new ExploreCommand(console));
    commands.put("compare", () -> new CompareCommand(console));
    commands.put("export", () -> new ExportCommand(console));
    commands.put("format", () -> new FormatCommand(console));
    commands.put("lsp", LspCommand::new);
    commands.put("ide", IdeCommand::new);
    // Describing a command to the parser takes reflection, so only the one that is named is.
    if (arguments.length > 0 && commands.containsKey(arguments[0])) {
      commands.keySet().retainAll(Set.of(arguments[0]));
    } else {
      commands.put("completion", () -> new CompletionCommand(console, line));
    }
    commands.forEach((name, command) -> line.addSubcommand(name, command.get()));
    line.setOut(console.out())
        .setErr(console.err())
        .setExpandAtFiles(false)
        .setCaseInsensitiveEnumValuesAllowed(true);
    int status = execute(line, arguments, console);
    if (console.out().checkError()) {
      console.complain("frieze: cannot write to standard output");
      return Status.BAD_INPUT;
    }
    return status;
  }

  /** Handlers would be lambdas of picocli's interfaces, which no class-data archive can hold. */
  private static int execute(CommandLine line, String[] arguments, Console console) {
    try {
      return new RunLast().execute(line.parseArgs(arguments));
    } catch (ParameterException misuse) {
      return misused(misuse, console);
    } catch (ExecutionException failure) {
      return failed(Objects.requireNonNullElse(failure.getCause(), failure), console);
    } catch (OutOfMemoryError | StackOverflowError failure) {
      return failed(failure, console);
    }
  }

  private static int misused(ParameterException misuse, Console console) {
    if (misuse instanceof UnmatchedArgumentException unmatched
        && misuse.getCommandLine().getParent() == null
        && new File(unmatched.getUnmatched().get(0)).isFile()) {
      console.complain(
          "frieze: a command comes first, as in 'frieze check "
              + unmatched.getUnmatched().get(0)
              + "'");
      return Status.BAD_INPUT;
    }
    console.complain("frieze: " + misuse.getMessage());
    UnmatchedArgumentException.printSuggestions(misuse, console.err());
    console.complain(
        "Try '" + misuse.getCommandLine().getCommandSpec().qualifiedName() + " --help'.");
    return Status.BAD_INPUT;
  }

  private static int failed(Throwable failure, Console console) {
    if (failure instanceof Ending ending) {
      console.complain(ending.getMessage());
      return ending.status();
    }
    String reason =
        failure instanceof OutOfMemoryError
            ? "the heap is full; give Java more, as in FRIEZE_JAVA_OPTIONS=-Xmx8g"
            : failure instanceof Exhausted
                ? failure.getMessage()
                : "this is a fault in Frieze: " + failure;
    console.complain("frieze: unknown: " + reason);
    return Status.UNDECIDED;
  }

  static final class Version implements IVersionProvider {
    @Override
    public String[] getVersion() {
      return new String[] {
        "frieze "
            + Objects.requireNonNullElse(
                Frieze.class.getPackage().getImplementationVersion(), "(not packaged)")
      };
    }
  }
}
