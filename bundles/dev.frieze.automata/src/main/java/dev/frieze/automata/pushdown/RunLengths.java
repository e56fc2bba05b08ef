package dev.frieze.automata.pushdown;

import dev.frieze.automata.Allowance;
import dev.frieze.automata.Automaton;
import dev.frieze.automata.Machine;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The lengths of a pushdown's accepting runs: a set that repeats with a period after a threshold.
 *
 * <p>Which states a balanced run of length n joins follows from the shorter lengths, two at a time.
 * So once those relations have repeated up to twice the threshold and the period, they do for ever.
 */
final class RunLengths {
  private final Pushdown pushdown;
  private final int states;

  /** For each length and state, where balanced runs lead. */
  private final List<List<BitSet>> balanced = new ArrayList<>();

  /** The same for the runs that are one stay, or a push and its pop around a balanced run. */
  private final List<List<BitSet>> blocks = new ArrayList<>();

  private int threshold;
  private int period;

  RunLengths(Pushdown pushdown, Allowance allowance) {
    this.pushdown = pushdown;
    this.states = pushdown.control().states();
    while (!repeats()) {
      allowance.permit(2L * balanced.size() * states * (48 + states / 8));
      extend();
    }
  }

  /** The words of a language at whose lengths the pushdown has no accepting run. */
  Machine missing(Automaton words) {
    return Machine.of(
        Machine.tuples(words.starts(), new int[1]),
        state -> words.accepts(state[0]) && !has(state[1]),
        (state, moves) -> {
          int next = state[1] + 1 < threshold + period ? state[1] + 1 : threshold;
          words.forEachEdge(state[0], (letter, to) -> moves.add(letter, to, next));
        });
  }

  private boolean has(int length) {
    Automaton control = pushdown.control();
    return Arrays.stream(control.starts())
        .anyMatch(start -> balanced.get(length).get(start).stream().anyMatch(control::accepts));
  }

  private boolean repeats() {
    int known = balanced.size();
    for (period = 1; 2 * period + 4 < known; period++) {
      threshold = known - period;
      while (threshold > 0
          && balanced.get(threshold - 1).equals(balanced.get(threshold - 1 + period))) {
        threshold--;
      }
      if (2 * (threshold + period) + 4 < known) {
        return true;
      }
    }
    return false;
  }

  private void extend() {
    int length = balanced.size();
    blocks.add(IntStream.range(0, states).mapToObj(state -> blockEnds(state, length)).toList());
    balanced.add(
        IntStream.range(0, states).mapToObj(state -> balancedEnds(state, length)).toList());
  }

  private BitSet blockEnds(int state, int length) {
    BitSet ends = new BitSet();
    pushdown.forEachMove(
        state,
        (move, to) -> {
          if (move.kind() == Move.Kind.STAY && length == 1) {
            ends.set(to);
          } else if (move.kind() == Move.Kind.PUSH && length >= 2) {
            balanced.get(length - 2).get(to).stream()
                .forEach(inner -> pop(inner, move.symbol(), ends));
          }
        });
    return ends;
  }

  private void pop(int state, int symbol, BitSet ends) {
    pushdown.forEachMove(
        state,
        (move, to) -> {
          if (move.kind() == Move.Kind.POP && move.symbol() == symbol) {
            ends.set(to);
          }
        });
  }

  private BitSet balancedEnds(int state, int length) {
    BitSet ends = new BitSet();
    ends.set(state, length == 0);
    for (int first = 1; first <= length; first++) {
      List<BitSet> rest = balanced.get(length - first);
      blocks.get(first).get(state).stream().forEach(middle -> ends.or(rest.get(middle)));
    }
    return ends;
  }
}
