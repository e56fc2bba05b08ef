package dev.frieze.oracle.process;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Set;

/**
 * A random protocol, as text: a small graph over {@code x} with the events a and b, some of whose
 * edges also move a counter {@code lap}. That may wrap, and may be long, so that silent steps and
 * cycles cross the layers of any measure in both directions.
 */
public final class GeneratedProtocols {
  private record Edge(int from, int to, String event, String guard, int laps) {}

  private final Dice dice;
  private final int states;
  private final int laps;
  private final String starts;
  private final List<Edge> edges = new ArrayList<>();
  private final BitSet halting = new BitSet();

  public GeneratedProtocols(long seed) {
    dice = new Dice(seed, Set.of());
    laps = dice.pick(List.of(1, 2, 3, 5, 120));
    states = 2 + dice.below(laps > 5 ? 3 : 5);
    starts = dice.oneIn(5) ? "0 | 1" : "0";
    for (int state = 0; state < states; state++) {
      halting.set(state, !dice.oneIn(3));
      edges.add(new Edge(state, (state + 1) % states, event(), "", state + 1 == states ? 1 : 0));
    }
    for (int more = dice.below(2 * states); more > 0; more--) {
      edges.add(edge());
    }
  }

  /** With a random measure, or none, and with more lines. */
  public String protocol(String... more) {
    return text(edges, more);
  }

  /** A model that often has the same words, and otherwise differs by one edge, perhaps far in. */
  public String variant() {
    List<Edge> changed = new ArrayList<>(dice.shuffled(edges));
    switch (dice.below(4)) {
      case 0 -> changed.add(edge());
      case 1 -> changed.remove(0);
      case 2 -> changed.set(0, edge());
      default -> changed.add(new Edge(0, 0, "", "", 0));
    }
    return text(changed);
  }

  /** A {@code service} line, as an expression or as a block that may be nondeterministic. */
  public String service() {
    if (dice.oneIn(2)) {
      return "service " + (dice.oneIn(4) ? "(a | b)*" : expression(3));
    }
    // The protocol's own graph, without its counter.
    return "service { start "
        + Arrays.stream(starts.split(" \\| ")).map(start -> "q" + start).collect(joining(", "))
        + (halting.isEmpty()
            ? ""
            : halting.stream()
                .mapToObj(state -> "q" + state)
                .collect(joining(", ", " accept ", "")))
        + edges.stream()
            .map(
                edge ->
                    "\n    q%d -> q%d%s"
                        .formatted(
                            edge.from(),
                            edge.to(),
                            edge.event().isEmpty() ? "" : " : " + edge.event()))
            .collect(joining())
        + "\n  }";
  }

  private String expression(int depth) {
    return switch (depth == 0 ? 0 : dice.below(5)) {
      case 0 -> dice.pick("a", "b");
      case 1 -> "(" + expression(depth - 1) + " | " + expression(depth - 1) + ")";
      case 2 -> "(" + expression(depth - 1) + ")" + dice.pick("*", "*", "?", "+");
      default -> expression(depth - 1) + " " + expression(depth - 1);
    };
  }

  private String event() {
    return dice.pick("", "", "a", "b");
  }

  /**
   * On a long counter, a free choice to move it would give more subsets than a test has time for.
   */
  private Edge edge() {
    int from = dice.below(states);
    String guard = dice.oneIn(3) ? " && lap == " + dice.below(laps) : "";
    if (laps > 5 && guard.isEmpty()) {
      return new Edge(from, from + dice.below(states - from), dice.pick("a", "b", event()), "", 0);
    }
    return new Edge(from, dice.below(states), event(), guard, dice.pick(List.of(0, 0, 1, -1)));
  }

  private String measure() {
    return dice.pick(
        "",
        "progress 0",
        "progress lap",
        "progress lap, P.x",
        "progress lap, 0 - P.x",
        "progress P.x",
        "progress 0 - lap, 0 - P.x",
        "progress (lap * %d + P.x * %d) %% 7".formatted(dice.below(7), dice.below(7)),
        "progress lap / (P.x - 1)");
  }

  private String text(List<Edge> moves, String... more) {
    StringBuilder text = new StringBuilder("system Generated {\n");
    text.append("  var lap: 0..%d = 0\n".formatted(laps - 1));
    text.append("  process P {\n    var x: 0..%d = %s\n".formatted(states - 1, starts));
    for (int i = 0; i < moves.size(); i++) {
      Edge edge = moves.get(i);
      text.append(
          "    rule r%d when x == %d%s%s { x := %d; lap := (lap + %d) %% %d }\n"
              .formatted(
                  i,
                  edge.from(),
                  edge.guard(),
                  edge.event().isEmpty() ? "" : " emits " + edge.event(),
                  edge.to(),
                  edge.laps() + laps,
                  laps));
    }
    text.append("  }\n  halt when false");
    halting.stream().forEach(state -> text.append(" || P.x == ").append(state));
    return text + "\n  " + measure() + "\n  " + String.join("\n  ", more) + "\n}\n";
  }
}
