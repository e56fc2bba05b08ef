package dev.frieze.language.print;

import static java.util.stream.Collectors.joining;

import dev.frieze.automata.Automaton;
import dev.frieze.model.Alphabet;
import dev.frieze.model.Labels;
import dev.frieze.model.Pattern;
import dev.frieze.model.Spelling;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Writes pushdowns in the block form. */
public final class Pushdowns {
  /** An edge has a line for each so many labels. */
  private static final int LABELS_PER_LINE = 4;

  private Pushdowns() {}

  /** A {@code pushdown} member. */
  public static String of(String name, Pattern.Stacked pattern, Alphabet alphabet) {
    Automaton control = pattern.pushdown().control();
    Pattern.Stacked spelled =
        new Pattern.Stacked(
            name,
            pattern.pushdown(),
            pattern.stackSymbols().stream().map(Spelling::name).toList(),
            pattern.unambiguous());
    List<String> lines = new ArrayList<>();
    lines.add("start " + (control.isEmpty() ? "q0" : states(control.starts())));
    if (!control.isEmpty()) {
      lines.add("accept " + states(control.acceptingStates()));
    }
    for (int state = 0; state < control.states(); state++) {
      Map<Integer, List<Integer>> moves = new TreeMap<>();
      control.forEachEdge(
          state, (move, to) -> moves.computeIfAbsent(to, unused -> new ArrayList<>()).add(move));
      for (Map.Entry<Integer, List<Integer>> edge : moves.entrySet()) {
        List<String> labels = Labels.ofMoves(edge.getValue(), spelled, Spelling.alphabet(alphabet));
        for (int i = 0; i < labels.size(); i += LABELS_PER_LINE) {
          List<String> some = labels.subList(i, Math.min(labels.size(), i + LABELS_PER_LINE));
          lines.add(
              states(state) + " -> " + states(edge.getKey()) + " : " + String.join(", ", some));
        }
      }
    }
    return "pushdown " + Spelling.name(name) + " " + Blocks.braced(lines);
  }

  private static String states(int... states) {
    return Arrays.stream(states).mapToObj(state -> "q" + state).collect(joining(", "));
  }
}
