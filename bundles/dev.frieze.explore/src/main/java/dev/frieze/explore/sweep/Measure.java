package dev.frieze.explore.sweep;

import dev.frieze.explore.rules.Cursor;
import dev.frieze.explore.rules.Fault;
import dev.frieze.model.process.HeldState;
import dev.frieze.model.process.State;
import java.util.List;

/** The progress of packed states, as numbers that are compared in order. For one thread. */
final class Measure {
  /** One of the numbers. */
  interface Part {
    /** The cursor stands on the state that lies in the words from a place on. */
    long of(Cursor cursor, long[] words, int from);
  }

  private final Cursor cursor;
  private final Part[] parts;
  private final long[] values;

  /** With no parts it is constant, and a sweep by it is a breadth-first search. */
  Measure(Cursor cursor, List<Part> parts) {
    this.cursor = cursor;
    this.parts = parts.toArray(Part[]::new);
    this.values = new long[parts.size()];
  }

  /** An expression that the cursor observes. Where it fails, it is as low as can be. */
  static Part observed(int place) {
    return (cursor, words, from) -> {
      try {
        return cursor.value(place);
      } catch (Fault fault) {
        return HeldState.UNDEFINED;
      }
    };
  }

  int parts() {
    return parts.length;
  }

  /** How many words a state takes. */
  int width() {
    return cursor.packing().words();
  }

  /** The next call overwrites the result. */
  long[] of(long[] words, int from) {
    if (parts.length > 0) {
      cursor.load(words, from);
    }
    for (int i = 0; i < parts.length; i++) {
      values[i] = parts[i].of(cursor, words, from);
    }
    return values;
  }

  State unpack(long[] words, int from) {
    cursor.load(words, from);
    return new State(cursor.codes());
  }
}
