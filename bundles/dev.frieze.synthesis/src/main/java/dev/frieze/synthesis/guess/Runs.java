package dev.frieze.synthesis.guess;

import dev.frieze.automata.Pairs;
import dev.frieze.automata.Word;
import dev.frieze.synthesis.sat.Formula;
import dev.frieze.synthesis.sat.OpenWord;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Runs of a sketch on words. Words of pairs that begin alike share their variables, in prefix
 * trees.
 */
final class Runs {
  /** A prefix, whether it must have a run, and where that ends. */
  private static final class Node {
    final int needed;
    final int[] at;

    Node(int needed, int[] at) {
      this.needed = needed;
      this.at = at;
    }
  }

  private final Sketch sketch;
  private final Formula formula;
  private final Map<Word, Integer> pins = new HashMap<>();
  private final Map<Word, Node> demanded = new HashMap<>();

  /** For each prefix: states at least where its run ends, if it has one. */
  private final Map<Word, int[]> watched = new HashMap<>();

  /** Leads the run on each pinned prefix to the state of its index. */
  Runs(Sketch sketch, List<Word> pinned) {
    this.sketch = sketch;
    this.formula = sketch.formula();
    pinned.forEach(prefix -> pins.put(prefix, pins.size()));
    if (pinned.contains(Word.of())) {
      formula.clause(sketch.start()[pinned.indexOf(Word.of())]);
    }
  }

  /** Demands that the sketch accept a word of pairs if a literal holds. */
  void accept(Word pairs, int condition) {
    Node node = new Node(Formula.TRUE, sketch.start());
    for (int i = 0; i < pairs.length(); i++) {
      Node parent = node;
      node =
          demanded.computeIfAbsent(
              pairs.slice(0, i + 1), prefix -> child(parent, prefix, condition == Formula.TRUE));
    }
    formula.implies(condition, node.needed);
    endAccepting(node.at, condition);
  }

  /** Demands that the sketch accept the pair of words that the solver chooses, among many. */
  void accept(OpenWord input, OpenWord output) {
    int[] at = sketch.start();
    for (int i = 0; i < input.length(); i++) {
      int[] next = formula.choice(sketch.states());
      for (int read : input.options(i)) {
        for (int written : output.options(i)) {
          link(at, Pairs.of(read, written), input.has(i, read), output.has(i, written), next);
        }
      }
      at = next;
    }
    endAccepting(at, Formula.TRUE);
  }

  /** A literal that holds if the sketch accepts a word of pairs. */
  int accepted(Word pairs) {
    int[] at = sketch.start();
    for (int i = 0; i < pairs.length(); i++) {
      int[] before = at;
      int pair = pairs.at(i);
      at = watched.computeIfAbsent(pairs.slice(0, i + 1), prefix -> follow(before, pair));
    }
    int accepted = formula.variable();
    for (int state = 0; state < at.length; state++) {
      formula.clause(-at[state], -sketch.accepts(state), accepted);
    }
    return accepted;
  }

  private Node child(Node parent, Word prefix, boolean certain) {
    Integer pin = pins.get(prefix);
    int needed = certain || pin != null ? Formula.TRUE : formula.variable();
    int[] at =
        pin == null ? formula.variables(sketch.states()) : OpenWord.only(pin, sketch.states());
    formula.implies(needed, at);
    formula.implies(needed, parent.needed);
    formula.atMostOne(at);
    for (int state : at) {
      formula.implies(state, needed);
    }
    link(parent.at, prefix.at(prefix.length() - 1), Formula.TRUE, Formula.TRUE, at);
    return new Node(needed, at);
  }

  private void endAccepting(int[] at, int condition) {
    for (int state = 0; state < at.length; state++) {
      formula.clause(-condition, -at[state], sketch.accepts(state));
    }
  }

  private void link(int[] at, int pair, int reads, int writes, int[] next) {
    for (int from = 0; from < at.length; from++) {
      for (int to = 0; to < next.length && at[from] != Formula.FALSE; to++) {
        formula.clause(-at[from], -reads, -writes, -next[to], sketch.edge(from, pair, to));
      }
    }
  }

  private int[] follow(int[] at, int pair) {
    int[] next = formula.variables(sketch.states());
    for (int from = 0; from < at.length; from++) {
      for (int to = 0; to < next.length; to++) {
        formula.clause(-at[from], -sketch.edge(from, pair, to), next[to]);
      }
    }
    return next;
  }
}
