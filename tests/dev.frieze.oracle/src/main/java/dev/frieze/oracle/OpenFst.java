package dev.frieze.oracle;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** OpenFst's command-line tools, as a referee for the equivalence of languages. */
public final class OpenFst {
  /** How {@code fstequivalent} ends when the languages differ. */
  private static final int DIFFERENT = 2;

  private OpenFst() {}

  public static boolean isInstalled() {
    return Files.isExecutable(Path.of("/usr/bin/fstequivalent"));
  }

  /** Compiles an acceptor from its text. */
  public static Path compile(Stream<String> lines, Path file) {
    try {
      Process compiler =
          new ProcessBuilder("fstcompile", "--acceptor", "-", file.toString())
              .redirectErrorStream(true)
              .start();
      try (PrintWriter input = new PrintWriter(compiler.outputWriter(StandardCharsets.UTF_8))) {
        lines.forEachOrdered(input::println);
      }
      finish(compiler, 0);
      return file;
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  /** The commands that remove epsilons, determinise and compare. The last one gives the verdict. */
  public static List<List<String>> commands(Path one, Path other) {
    List<List<String>> commands = new ArrayList<>();
    for (Path file : List.of(one, other)) {
      commands.add(List.of("fstrmepsilon", file.toString(), file + ".visible"));
      commands.add(List.of("fstdeterminize", file + ".visible", file + ".deterministic"));
    }
    commands.add(List.of("fstequivalent", one + ".deterministic", other + ".deterministic"));
    return commands;
  }

  public static boolean areEquivalent(Path one, Path other) {
    int status = 0;
    for (List<String> command : commands(one, other)) {
      try {
        status = finish(new ProcessBuilder(command).redirectErrorStream(true).start(), DIFFERENT);
      } catch (IOException failure) {
        throw new UncheckedIOException(failure);
      }
    }
    return status == 0;
  }

  private static int finish(Process process, int alsoAllowed) throws IOException {
    String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    int status = process.onExit().join().exitValue();
    if (status != 0 && status != alsoAllowed) {
      throw new IOException("OpenFst failed: " + output);
    }
    return status;
  }
}
