package dev.frieze.explore.sweep;

import dev.frieze.automata.Word;
import java.util.Optional;

/**
 * Sweeps a model beside a deterministic observer of its events, for a run that halts where the
 * observer is satisfied. This needs no sets. A node is a packed state and then the observer's.
 */
final class ProductSearch {
  /** Follows the events of a run. */
  interface Observer {
    /** After an event, the state from which it can no longer be satisfied. */
    int HOPELESS = Integer.MIN_VALUE;

    int initial();

    int after(int state, int event);

    boolean isSatisfied(int state);
  }

  private ProductSearch() {}

  /** Is satisfied by the words that a service lacks. */
  static Observer outside(Determinised service) {
    return new Observer() {
      @Override
      public int initial() {
        return service.initial();
      }

      @Override
      public int after(int state, int event) {
        return service.after(state, event);
      }

      @Override
      public boolean isSatisfied(int state) {
        return !service.accepts(state);
      }
    };
  }

  /** Is satisfied by one word. Its state is the number of events so far. */
  static Observer spelling(Word word) {
    return new Observer() {
      @Override
      public int initial() {
        return 0;
      }

      @Override
      public int after(int state, int event) {
        return state < word.length() && word.at(state) == event ? state + 1 : HOPELESS;
      }

      @Override
      public boolean isSatisfied(int state) {
        return state == word.length();
      }
    };
  }

  /** The observer's state, as a part of a measure. */
  static Measure.Part stage() {
    return (cursor, words, from) -> words[from + cursor.packing().words()];
  }

  /** The choices of such a run, if there is one. */
  static Optional<long[]> run(
      Successors successors, Observer observer, Measure measure, Trail trail, Census census) {
    SweepLine line = new SweepLine(Nodes.STATES, measure, trail::add, census);
    int width = measure.width();
    long[] node = new long[width + 1];
    node[width] = observer.initial();
    successors.forEachStart(
        (state, choice) -> {
          System.arraycopy(state, 0, node, 0, width);
          line.start(node, 0, node.length, choice);
        });
    while (line.advance()) {
      int stage = (int) line.words()[line.from() + width];
      int count = successors.expand(line.words(), line.from());
      if (successors.halts() && observer.isSatisfied(stage)) {
        return Optional.of(trail.choices(line.number()));
      }
      for (int i = 0; i < count; i++) {
        int event = successors.event(i);
        node[width] = event == Successors.SILENT ? stage : observer.after(stage, event);
        if (node[width] != Observer.HOPELESS) {
          System.arraycopy(successors.targets(), i * width, node, 0, width);
          line.offer(node, 0, node.length, i);
        }
      }
    }
    return Optional.empty();
  }
}
