package dev.frieze.explore.rules;

import dev.frieze.explore.states.Packing;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.Arrays;

/**
 * Stands on one state, packed and unpacked at once, and steps to each successor and back by undoing
 * writes. So a step costs what it changes, not the width of the state. For one thread.
 */
public abstract class Cursor {
  /** Compiled code reads the cells here. */
  final int[] codes;

  private final Packing packing;
  private final long[] words;

  /**
   * Pairs of a cell and its code before a write; or, for a shift, its first cell negated and its
   * length.
   */
  private int[] trail = new int[64];

  private int trailSize;

  /** The packed state before each shift on the trail. */
  private final LongArrayList beforeShifts = new LongArrayList();

  protected Cursor(Packing packing) {
    this.packing = packing;
    this.codes = new int[packing.cells()];
    this.words = new long[packing.words()];
  }

  /** Reports every move of the current state, and says whether there was one. */
  public abstract boolean expand(Steps steps);

  /**
   * The value of an observed expression where the cursor stands, also during {@link Steps#taken}.
   * Throws a {@link Fault} where it fails.
   */
  public abstract long value(int observed);

  /**
   * For each point, an earlier one that it can change places with in the current state, or -1. A
   * caller that wants successors only up to symmetry may fill it, and the cursor may then leave out
   * the moves that mirror others.
   */
  public int[] twins() {
    return new int[0];
  }

  public final void load(long[] states, int at) {
    for (int i = 0; i < words.length; i++) {
      words[i] = states[at + i];
    }
    packing.unpack(words, 0, codes);
    loaded();
  }

  public final void load(int[] state) {
    System.arraycopy(state, 0, codes, 0, codes.length);
    packing.pack(codes, words);
    loaded();
  }

  public final Packing packing() {
    return packing;
  }

  /** The cursor's own array: read it, and neither change nor keep it. */
  public final int[] codes() {
    return codes;
  }

  /** The same state, packed, and on the same terms. */
  public final long[] words() {
    return words;
  }

  /** Called when the cursor is put on another state. */
  protected void loaded() {
    trailSize = 0;
    beforeShifts.clear();
  }

  protected final void write(int cell, int code) {
    int old = codes[cell];
    log(cell, old);
    codes[cell] = code;
    packing.toggle(words, cell, old ^ code);
  }

  /** Drops the first of a stretch of equally wide cells, and moves the others down, all at once. */
  final void shift(int head, int length) {
    write(head, 0);
    if (length > 1) {
      log(~head, length);
      beforeShifts.addElements(beforeShifts.size(), words);
      System.arraycopy(codes, head + 1, codes, head, length - 1);
      codes[head + length - 1] = 0;
      packing.shift(words, head, head + length, codes);
    }
  }

  /** How many writes can be undone. */
  protected final int writes() {
    return trailSize >> 1;
  }

  final int writtenCell(int write) {
    return trail[2 * write];
  }

  /** Takes back all but so many writes. */
  protected final void undo(int kept) {
    while (trailSize > 2 * kept) {
      trailSize -= 2;
      int cell = trail[trailSize];
      int old = trail[trailSize + 1];
      if (cell < 0) {
        unshift(~cell, old);
      } else {
        packing.toggle(words, cell, codes[cell] ^ old);
        codes[cell] = old;
      }
    }
  }

  private void log(int cell, int old) {
    if (trailSize == trail.length) {
      trail = Arrays.copyOf(trail, 2 * trailSize);
    }
    trail[trailSize] = cell;
    trail[trailSize + 1] = old;
    trailSize += 2;
  }

  private void unshift(int head, int length) {
    System.arraycopy(codes, head, codes, head + 1, length - 1);
    codes[head] = 0;
    int kept = beforeShifts.size() - words.length;
    beforeShifts.getElements(kept, words, 0, words.length);
    beforeShifts.size(kept);
  }
}
