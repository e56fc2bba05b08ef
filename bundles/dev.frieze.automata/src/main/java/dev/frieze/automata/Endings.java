package dev.frieze.automata;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/** For each number of steps, the states of an automaton that can accept after exactly so many. */
public final class Endings {
  private final Automaton automaton;
  private final Allowance allowance;
  private final List<BitSet> bySteps = new ArrayList<>();

  Endings(Automaton automaton, Allowance allowance) {
    this.automaton = automaton;
    this.allowance = allowance;
    BitSet accepting = new BitSet();
    for (int state : automaton.acceptingStates()) {
      accepting.set(state);
    }
    bySteps.add(accepting);
  }

  /** The lengths at which a language has words, in order. There may be no end to them. */
  public static IntStream lengths(Automaton language, Allowance allowance) {
    Endings endings = new Endings(language, allowance);
    return IntStream.iterate(0, length -> !endings.after(length).isEmpty(), length -> length + 1)
        .filter(length -> endings.starts(length).length > 0);
  }

  /** Nobody may change the set. */
  BitSet after(int steps) {
    while (bySteps.size() <= steps) {
      allowance.permit((48L + automaton.states() / Byte.SIZE) * bySteps.size());
      bySteps.add(before(bySteps.get(bySteps.size() - 1)));
    }
    return bySteps.get(steps);
  }

  /** The states in which the words of a length start. */
  int[] starts(int length) {
    return Arrays.stream(automaton.starts()).filter(after(length)::get).toArray();
  }

  private BitSet before(BitSet targets) {
    BitSet sources = new BitSet();
    for (int state = 0; state < automaton.states(); state++) {
      for (int edge = automaton.firstEdge(state); edge < automaton.endEdge(state); edge++) {
        if (targets.get(automaton.target(edge))) {
          sources.set(state);
          break;
        }
      }
    }
    return sources;
  }
}
