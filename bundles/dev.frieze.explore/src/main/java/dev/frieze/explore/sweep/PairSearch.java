package dev.frieze.explore.sweep;

import dev.frieze.automata.Word;
import dev.frieze.model.process.HeldState;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.EnumSet;
import java.util.Set;
import java.util.function.BiPredicate;

/**
 * Determinises, completes and multiplies two acceptors in one sweep. A node is a pair of kernels:
 * the protocol's, the service's, and last the length of the first. The languages differ at a pair
 * where one side halts and the other does not.
 */
final class PairSearch implements Nodes {
  private final Acceptor protocol;
  private final Acceptor service;
  private final int events;
  private final Trail trail;
  private final SweepLine line;
  private final LongArrayList pair = new LongArrayList();

  PairSearch(
      Acceptor protocol,
      Acceptor service,
      int events,
      Measure measure,
      Trail trail,
      Census census) {
    this.protocol = protocol;
    this.service = service;
    this.events = events;
    this.trail = trail;
    line = new SweepLine(this, measure, trail::add, census);
  }

  /**
   * Finds one word for each of the sides that has a word which the other lacks.
   *
   * @param found says whether to go on
   * @return whether it always said so
   */
  boolean run(Set<Side> sides, BiPredicate<Side, Word> found) {
    Set<Side> wanted = EnumSet.copyOf(sides);
    protocol.start(pair);
    int first = pair.size();
    service.start(pair);
    pair.add(first);
    line.start(pair.elements(), 0, pair.size(), 0);
    while (!wanted.isEmpty() && line.advance()) {
      long[] words = line.words();
      int from = line.from();
      int split = split(words, from, line.length());
      boolean halts = protocol.close(words, from, split);
      boolean accepts = service.close(words, from + split, line.length() - split - 1);
      Side side = halts ? Side.PROTOCOL : Side.SERVICE;
      if (halts != accepts
          && wanted.remove(side)
          && !found.test(side, word(trail.choices(line.number())))) {
        return false;
      }
      for (int event = 0; event < events; event++) {
        follow(event, wanted);
      }
    }
    return true;
  }

  @Override
  public HeldState.Role role() {
    return HeldState.Role.TRANSIENT;
  }

  @Override
  public int measured(long[] words, int from, int length) {
    return protocol.states(split(words, from, length));
  }

  @Override
  public int weight(long[] words, int from, int length) {
    int split = split(words, from, length);
    return protocol.states(split) + service.states(length - split - 1);
  }

  /** A side that is in its trap has no more words, so the pair is of use only to the other. */
  private void follow(int event, Set<Side> wanted) {
    pair.clear();
    protocol.next(event, pair);
    int split = pair.size();
    service.next(event, pair);
    if ((split > 0 && wanted.contains(Side.PROTOCOL))
        || (pair.size() > split && wanted.contains(Side.SERVICE))) {
      pair.add(split);
      line.offer(pair.elements(), 0, pair.size(), event);
    }
  }

  private static int split(long[] words, int from, int length) {
    return (int) words[from + length - 1];
  }

  private static Word word(long[] choices) {
    return Word.tabulate(choices.length - 1, at -> (int) choices[at + 1]);
  }
}
