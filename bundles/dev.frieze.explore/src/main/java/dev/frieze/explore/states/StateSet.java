package dev.frieze.explore.states;

import dev.frieze.model.Exhausted;
import dev.frieze.model.Verdict;
import java.util.Arrays;

/**
 * Numbers packed states in the order of their arrival, and keeps one int beside each. The states
 * lie in pages that never move, and an open-addressed table holds their numbers, with part of their
 * hash in the spare bits. For one thread at a time.
 */
public final class StateSet {
  private static final int PAGE_WORDS = 2048;
  private static final int MOST_SLOTS = 1 << 30;
  private static final long MIXER = 0xD6E8FEB86659FD93L;

  private final int words;
  private final int pageBits;
  private long[][] pages = new long[1][];
  private int[][] notes = new int[1][];
  private int[] slots = new int[16];
  private int size;

  public StateSet(int words) {
    this.words = words;
    this.pageBits =
        Integer.numberOfTrailingZeros(Integer.highestOneBit(Math.max(1, PAGE_WORDS / words)));
  }

  /** A set uses only the low half, so the high half is free to choose among sets. */
  public static long hash(long[] states, int at, int words) {
    long hash = 0;
    long key = 0;
    // Each word is mixed by itself, so that the multiplications overlap.
    for (int i = 0; i < words; i++) {
      key += 0x9E3779B97F4A7C15L;
      long word = states[at + i] ^ key;
      hash += (word * MIXER) ^ Math.multiplyHigh(word, MIXER);
    }
    hash *= MIXER;
    return hash ^ (hash >>> 32);
  }

  public int size() {
    return size;
  }

  public long bytes() {
    return 4L * slots.length + (8L * words + 4) * (((size >> pageBits) + 1L) << pageBits);
  }

  /** The number of a state, or -1. */
  public int find(long[] states, int at) {
    return find(states, at, (int) hash(states, at, words));
  }

  int find(long[] states, int at, int hash) {
    return (slots[probe(states, at, hash)] & (slots.length - 1)) - 1;
  }

  /** The number of a state. If it is new, that is the size before, and it gets the note. */
  public int add(long[] states, int at, int note) {
    return add(states, at, (int) hash(states, at, words), note);
  }

  int add(long[] states, int at, int hash, int note) {
    int mask = slots.length - 1;
    int slot = probe(states, at, hash);
    if (slots[slot] != 0) {
      return (slots[slot] & mask) - 1;
    }
    append(states, at, note);
    slots[slot] = (hash & ~mask) | size;
    if (size > slots.length / 8 * 5) {
      grow();
    }
    return size - 1;
  }

  /** What the table holds where the search for a hash begins. */
  int entry(int hash) {
    return slots[hash & (slots.length - 1)];
  }

  /** The number of the first state that may have a hash, or -1, given the hash's {@link #entry}. */
  int candidate(int hash, int first) {
    int mask = slots.length - 1;
    int entry = first;
    for (int slot = hash; entry != 0 && ((entry ^ hash) & ~mask) != 0; ) {
      entry = slots[++slot & mask];
    }
    return (entry & mask) - 1;
  }

  /** The array that holds a state. */
  public long[] page(int number) {
    return pages[number >>> pageBits];
  }

  /** Where a state begins in its {@link #page}. */
  public int offset(int number) {
    return (number & ((1 << pageBits) - 1)) * words;
  }

  /** The first number on the page after that of a state. */
  int nextPage(int number) {
    return ((number >>> pageBits) + 1) << pageBits;
  }

  public long[] state(int number) {
    return Arrays.copyOfRange(page(number), offset(number), offset(number) + words);
  }

  public int note(int number) {
    return notes[number >>> pageBits][number & ((1 << pageBits) - 1)];
  }

  /** Frees the table. The states and their notes can still be read, but not found. */
  void seal() {
    slots = new int[0];
  }

  private int probe(long[] states, int at, int hash) {
    int mask = slots.length - 1;
    int slot = hash & mask;
    for (int entry = slots[slot]; entry != 0; entry = slots[slot]) {
      if (((entry ^ hash) & ~mask) == 0 && holds((entry & mask) - 1, states, at)) {
        break;
      }
      slot = (slot + 1) & mask;
    }
    return slot;
  }

  private boolean holds(int number, long[] states, int at) {
    long[] page = page(number);
    int offset = offset(number);
    long difference = page[offset] ^ states[at];
    for (int i = 1; i < words; i++) {
      difference |= page[offset + i] ^ states[at + i];
    }
    return difference == 0;
  }

  private void append(long[] states, int at, int note) {
    int place = size & ((1 << pageBits) - 1);
    if (place == 0) {
      addPage();
    }
    long[] page = page(size);
    for (int i = 0; i < words; i++) {
      page[place * words + i] = states[at + i];
    }
    notes[size >>> pageBits][place] = note;
    size++;
  }

  private void addPage() {
    int page = size >>> pageBits;
    if (page == pages.length) {
      pages = Arrays.copyOf(pages, 2 * page);
      notes = Arrays.copyOf(notes, 2 * page);
    }
    pages[page] = new long[words << pageBits];
    notes[page] = new int[1 << pageBits];
  }

  private void grow() {
    if (slots.length == MOST_SLOTS) {
      throw new Exhausted(Verdict.Unknown.MEMORY, "a table of states is full");
    }
    int[] larger = new int[2 * slots.length];
    int mask = larger.length - 1;
    for (int number = 0; number < size; number++) {
      int hash = (int) hash(page(number), offset(number), words);
      int slot = hash & mask;
      while (larger[slot] != 0) {
        slot = (slot + 1) & mask;
      }
      larger[slot] = (hash & ~mask) | (number + 1);
    }
    slots = larger;
  }
}
