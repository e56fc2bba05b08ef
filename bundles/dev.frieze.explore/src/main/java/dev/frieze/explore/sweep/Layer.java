package dev.frieze.explore.sweep;

import dev.frieze.explore.states.StateSet;
import dev.frieze.model.Exhausted;
import dev.frieze.model.Verdict;
import java.util.Arrays;

/**
 * A set of nodes, each a run of words with one more word attached, in the order in which they came.
 * A node is named by the place of its first word. A sweep fills and empties thousands of small
 * layers a second, so a layer is for one thread and is cheap to clear.
 */
final class Layer {
  /** Before a node lie its attachment, and a word of its hash and length. */
  private static final int HEADER = 2;

  private static final int SMALLEST = 8;
  private static final int LARGEST = 1 << 30;
  private static final int SLACK = 64;
  private static final int OBJECT_BYTES = 160;

  static final int FIRST = HEADER;
  static final int ABSENT = 0;

  private final Census census;
  private long[] words = new long[SMALLEST];
  private int[] table = new int[SMALLEST];
  private int end;
  private int size;

  Layer(Census census) {
    this.census = census;
    census.allocate(bytes());
  }

  static int hash(long[] node, int from, int length) {
    return (int) StateSet.hash(node, from, length);
  }

  int size() {
    return size;
  }

  /** Where the nodes lie. An array that was got earlier stays good for the nodes it then had. */
  long[] words() {
    return words;
  }

  /** Whether there is a node at a place that is {@link #FIRST} or {@link #after} a node. */
  boolean has(int node) {
    return node - HEADER < end;
  }

  int after(int node) {
    return node + length(node) + HEADER;
  }

  int length(int node) {
    return (int) words[node - 1];
  }

  int hashOf(int node) {
    return (int) (words[node - 1] >>> 32);
  }

  long attachment(int node) {
    return words[node - 2];
  }

  /** The place of a node, or {@link #ABSENT}. */
  int find(long[] node, int from, int length, int hash) {
    long header = (long) hash << 32 | length;
    int mask = table.length - 1;
    for (int slot = hash & mask; ; slot = slot + 1 & mask) {
      int at = table[slot];
      if (at == ABSENT || (words[at - 1] == header && matches(at, node, from, length))) {
        return at;
      }
    }
  }

  /** Adds a node that is absent, and returns its place. */
  int add(long[] node, int from, int length, int hash, long attachment) {
    if (length > words.length - end - HEADER || 2 * size >= table.length) {
      grow(length);
    }
    int at = end + HEADER;
    words[at - 2] = attachment;
    words[at - 1] = (long) hash << 32 | length;
    System.arraycopy(node, from, words, at, length);
    end = at + length;
    size++;
    enter(at, hash);
    return at;
  }

  /** Empties it. Room that was far more than it needed is given back. */
  void clear() {
    if (size == 0) {
      return;
    }
    if (table.length / SLACK > Math.max(size, SLACK)) {
      census.allocate(-bytes());
      words = new long[SMALLEST];
      table = new int[SMALLEST];
      census.allocate(bytes());
    } else {
      Arrays.fill(table, ABSENT);
    }
    end = 0;
    size = 0;
  }

  /** Tells the census that it is no longer used. */
  void discard() {
    census.allocate(-bytes());
  }

  private boolean matches(int at, long[] node, int from, int length) {
    for (int i = 0; i < length; i++) {
      if (words[at + i] != node[from + i]) {
        return false;
      }
    }
    return true;
  }

  private void enter(int node, int hash) {
    int mask = table.length - 1;
    int slot = hash & mask;
    while (table[slot] != ABSENT) {
      slot = slot + 1 & mask;
    }
    table[slot] = node;
  }

  private void grow(int length) {
    long needed = (long) end + HEADER + length;
    if (needed > LARGEST) {
      throw new Exhausted(Verdict.Unknown.MEMORY, "the states of one progress value exceed 8 GB");
    }
    if (needed > words.length) {
      int room = (int) Math.min(LARGEST, needed + needed / 2);
      census.allocate((long) Long.BYTES * (room - words.length));
      words = Arrays.copyOf(words, room);
    }
    if (2 * size >= table.length) {
      census.allocate((long) Integer.BYTES * table.length);
      table = new int[2 * table.length];
      for (int node = FIRST; has(node); node = after(node)) {
        enter(node, hashOf(node));
      }
    }
  }

  private long bytes() {
    return OBJECT_BYTES + (long) Long.BYTES * words.length + (long) Integer.BYTES * table.length;
  }
}
