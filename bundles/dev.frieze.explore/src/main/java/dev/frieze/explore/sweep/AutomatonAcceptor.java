package dev.frieze.explore.sweep;

import dev.frieze.automata.Automaton;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongRBTreeSet;
import it.unimi.dsi.fastutil.longs.LongSortedSet;
import java.util.Arrays;

/** A service that is written as an expression or a block. A kernel lists its states. */
final class AutomatonAcceptor implements Acceptor {
  private final Automaton automaton;
  private final LongSortedSet targets = new LongRBTreeSet();
  private long[] closed = {};

  AutomatonAcceptor(Automaton automaton) {
    this.automaton = automaton;
  }

  @Override
  public void start(LongArrayList kernel) {
    Arrays.stream(automaton.starts()).sorted().forEach(kernel::add);
  }

  @Override
  public boolean close(long[] words, int from, int length) {
    closed = Arrays.copyOfRange(words, from, from + length);
    return Arrays.stream(closed).anyMatch(state -> automaton.accepts((int) state));
  }

  @Override
  public void next(int event, LongArrayList kernel) {
    targets.clear();
    for (long state : closed) {
      automaton.forEachTarget((int) state, event, targets::add);
    }
    kernel.addAll(targets);
  }

  @Override
  public int states(int length) {
    return 0;
  }
}
