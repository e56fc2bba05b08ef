package dev.frieze.ui.tests;

import static java.util.stream.Collectors.joining;

import java.util.Random;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Models far past the usual size. */
final class Large {
  /** A run of 1,000 steps among 200 processes, which fills a long queue. */
  static final String RELAY =
      """
      system Relay {
        var turn: 0..1000 = 0
        channel log: 0..999 capacity 1000
        process Runner[200] {
          var laps: 0..9 = 0
          rule run when turn < 1000 && turn % 200 == index(self) {
            log ! turn; laps := laps + 1; turn := turn + 1
          }
        }
        invariant early = turn < 1000
      }
      """;

  private Large() {}

  /** A ring with one random action on each line. Its last claim is wrong. */
  static String actions(int count) {
    Random random = new Random(1);
    Supplier<String> pair = () -> random.nextInt(8) + "/" + random.nextInt(8);
    return ring(
        "letters 0, 1, 2, 3, 4, 5, 6, 7\n"
            + lines(
                count,
                i ->
                    "action a%1$d = any* %2$s %3$s any* | %3$s any* %2$s"
                        .formatted(i, pair.get(), pair.get())));
  }

  /** The same with rules. */
  static String rules(int count) {
    Random random = new Random(1);
    return ring(
        "param n: 2.. = 4 process P[n] { var pc: 0..7 = 0\n"
            + lines(
                count,
                i ->
                    "rule r%d when pc == %d && succ(self).pc == %d { pc := %d }"
                        .formatted(i, random.nextInt(7), random.nextInt(7), random.nextInt(7)))
            + "rule odd when pc == 7 && succ(self).pc == 7 { pc := 0 } }\n");
  }

  /** A transducer that counts one letter, and that the other one sets back a little. */
  static String counter(int states) {
    return "system Long { letters a, b\naction step = any*\n"
        + "transducer Count { start s0 accept s0\n"
        + lines(
            states,
            i -> "s%d -> s%d : a/b  s%1$d -> s%d : b".formatted(i, (i + 1) % states, i - i % 5))
        + "} }";
  }

  /** The rotation of k letters has k² + 1 states, and k edges from each. */
  static String rotation(int letters) {
    return "system Large { letters %s\naction step = any*\nsymmetry rotation\n}"
        .formatted(IntStream.range(0, letters).mapToObj(i -> "a" + i).collect(joining(", ")));
  }

  /** Families of four, each with a queue of its own. */
  static String families(int count) {
    return "system Town {\n"
        + lines(
            count,
            i ->
                """
                channel q%1$d: bool capacity 1
                process F%1$d[4] { var on: bool = false
                  rule put when !on { q%1$d ! true; on := true }
                  rule get when on { q%1$d ? true; on := false } }"""
                    .formatted(i))
        + "}";
  }

  private static String ring(String members) {
    return "system Ring {\n" + members + "symmetry rotation\nsymmetry swap\n}";
  }

  private static String lines(int count, IntFunction<String> line) {
    return IntStream.range(0, count).mapToObj(line).collect(joining("\n", "", "\n"));
  }
}
