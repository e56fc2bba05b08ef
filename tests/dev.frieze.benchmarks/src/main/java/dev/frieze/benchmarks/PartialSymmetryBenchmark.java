package dev.frieze.benchmarks;

import java.util.List;

/** Adaptive reduction and {@code annotate}, as whole processes, each beside what it must beat. */
public final class PartialSymmetryBenchmark {
  private static final int LIMIT_SECONDS = 120;
  private static final String STATES = "explored all ([\\d,]+) ";

  private static final List<String> ROWS =
      List.of(
          "explore recovery -p n=12 --reduction adaptive",
          "explore recovery -p n=30 --reduction adaptive",
          "explore recovery -p n=10 --reduction none",
          "explore preemption -p n=30 --reduction adaptive",
          "explore readers-writers -p n=40 --reduction adaptive",
          "explore readers-writers -p n=40 --reduction group",
          "explore readers-writers -p n=40 -p readers=20 --reduction adaptive",
          "explore readers-writers -p n=40 -p readers=20 --reduction group",
          "explore allocator -p n=40 --reduction adaptive",
          "explore allocator -p n=40 --reduction group",
          "annotate allocator -p n=5",
          "annotate allocator -p n=200",
          "annotate readers-writers -p n=5",
          "annotate readers-writers -p n=200",
          "annotate recovery -p n=5",
          "annotate recovery -p n=200");

  private PartialSymmetryBenchmark() {}

  /** Takes a text that the rows to run must hold, if not all are wanted. */
  public static void main(String[] arguments) {
    System.out.println("| Command | Stored | Time |\n|---|---:|---:|");
    for (String row : ROWS) {
      if (arguments.length == 0 || row.contains(arguments[0])) {
        String[] words = row.split(" ", -1);
        words[1] = Timing.root().resolve("examples").resolve(words[1] + ".frieze").toString();
        boolean explores = words[0].equals("explore");
        Timing timing =
            Timing.median(Timing.frieze(words), LIMIT_SECONDS)
                .expecting(explores ? "explored all" : "the group for");
        String stored = explores && !timing.cutOff() ? timing.find(STATES) : "";
        System.out.println("| `" + row + "` | " + stored + " | " + timing.time() + " |");
      }
    }
  }
}
