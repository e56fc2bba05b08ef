package dev.frieze.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Times every command on each {@link Shape}, at its usual size and at ten times that. */
public final class BreadthBenchmark {
  private static final int LIMIT_SECONDS = 40;
  private static final int UNKNOWN = 3;

  /** {@code format} comes last, since it rewrites the model. */
  private static final List<String> COMMANDS =
      List.of(
          "check",
          "verify",
          "synthesize",
          "prove",
          "explore",
          "annotate",
          "compare",
          "export",
          "format");

  private BreadthBenchmark() {}

  /** Takes a folder for the models, and perhaps a part of some rows' names. */
  public static void main(String[] arguments) throws IOException {
    Path folder = Files.createDirectories(Path.of(arguments[0]));
    System.out.println("| Model | `" + String.join("` | `", COMMANDS) + "` | Most memory |");
    System.out.println("|---".repeat(COMMANDS.size() + 2) + "|");
    for (Shape shape : Shape.values()) {
      for (int size : List.of(shape.usual, shape.large)) {
        String name = size + " " + shape.unit;
        Path model =
            Files.writeString(folder.resolve(shape + "-" + size + ".frieze"), shape.text(size));
        if (arguments.length == 1 || name.contains(arguments[1])) {
          System.out.println("| " + name + " | " + row(shape, model) + " |");
        }
      }
    }
  }

  private static String row(Shape shape, Path model) {
    List<String> cells = new ArrayList<>();
    long megabytes = 0;
    for (String name : COMMANDS) {
      if (shape.isWords() && List.of("annotate", "compare").contains(name)) {
        cells.add("");
        continue;
      }
      ProcessBuilder command = Timing.frieze(name, model.toString());
      if (name.equals("export")) {
        command.command().addAll(List.of("--format", "svg"));
      } else if (name.equals("explore") && shape.isWords()) {
        command.command().addAll(List.of("-p", "length=12"));
      }
      Timing timing = Timing.of(command, LIMIT_SECONDS);
      megabytes = Math.max(megabytes, timing.megabytes());
      cells.add(timing.status() == UNKNOWN ? timing.time() + " ?" : timing.expecting("").time());
    }
    return String.join(" | ", cells) + " | " + megabytes + " MB";
  }
}
