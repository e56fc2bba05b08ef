package dev.frieze.oracle;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;

/** The program bliss, as a referee for the automorphisms of coloured digraphs. */
public final class Bliss {
  private static final Path PROGRAM = Path.of("/usr/bin/bliss");
  private static final String ORDER = "|Aut|:";

  private Bliss() {}

  public static boolean isInstalled() {
    return Files.isExecutable(PROGRAM);
  }

  /** The order of the group. Each edge starts with its source and its target. */
  public static BigInteger order(int[] colours, Collection<List<Integer>> edges) {
    try {
      Process bliss = new ProcessBuilder(PROGRAM.toString(), "-directed").start();
      try (Writer input = bliss.outputWriter(UTF_8)) {
        input.write("p edge " + colours.length + " " + edges.size() + "\n");
        for (int vertex = 0; vertex < colours.length; vertex++) {
          input.write("n " + (vertex + 1) + " " + colours[vertex] + "\n");
        }
        for (List<Integer> edge : edges) {
          input.write("e " + (edge.get(0) + 1) + " " + (edge.get(1) + 1) + "\n");
        }
      }
      return new String(bliss.getInputStream().readAllBytes(), UTF_8)
          .lines()
          .filter(line -> line.startsWith(ORDER))
          .map(line -> new BigInteger(line.substring(ORDER.length()).strip()))
          .findFirst()
          .orElseThrow();
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }
}
