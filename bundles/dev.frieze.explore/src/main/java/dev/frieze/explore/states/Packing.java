package dev.frieze.explore.states;

import dev.frieze.model.process.Instance;
import java.io.Serializable;
import java.util.Arrays;

/** Gives each cell just the bits that its codes need, within one {@code long}. Immutable. */
public final class Packing implements Serializable {
  private final int[] codes;
  private final int[] offsets;
  private final int[] masks;

  /** For each cell, the first one that lies in a later word. */
  private final int[] nextWord;

  private final int words;

  /** Takes the number of codes of each cell. */
  public Packing(int[] codes) {
    this.codes = codes.clone();
    offsets = new int[codes.length];
    masks = new int[codes.length];
    int next = 0;
    for (int cell = 0; cell < codes.length; cell++) {
      int bits = Integer.SIZE - Integer.numberOfLeadingZeros(codes[cell] - 1);
      if (next % Long.SIZE + bits > Long.SIZE) {
        next += Long.SIZE - next % Long.SIZE;
      }
      offsets[cell] = bits == 0 ? 0 : next;
      masks[cell] = (int) ((1L << bits) - 1);
      next += bits;
    }
    nextWord = new int[codes.length];
    for (int cell = codes.length - 1; cell >= 0; cell--) {
      boolean last = cell == codes.length - 1 || offsets[cell + 1] >>> 6 != offsets[cell] >>> 6;
      nextWord[cell] = last ? cell + 1 : nextWord[cell + 1];
    }
    words = Math.max(1, (next + Long.SIZE - 1) / Long.SIZE);
  }

  public static Packing of(Instance instance) {
    int[] codes = new int[instance.cells()];
    Arrays.setAll(codes, cell -> instance.storageOf(cell).codes());
    return new Packing(codes);
  }

  /** The same cells, in the same bits, and one more after them. */
  public Packing with(int extraCodes) {
    int[] longer = Arrays.copyOf(codes, codes.length + 1);
    longer[codes.length] = extraCodes;
    return new Packing(longer);
  }

  public int cells() {
    return codes.length;
  }

  public int words() {
    return words;
  }

  /** Flips the given bits of one cell's code. */
  public void toggle(long[] state, int cell, int bits) {
    int offset = offsets[cell];
    state[offset >>> 6] ^= (long) bits << offset;
  }

  /**
   * Moves the codes of a stretch of equally wide cells down by one cell, a word at a time.
   *
   * @param after the codes as they are to be, with 0 at the end of the stretch
   */
  public void shift(long[] state, int from, int to, int[] after) {
    int bits = Integer.bitCount(masks[from]);
    for (int first = from; first < to; first = nextWord[first]) {
      int last = Math.min(to, nextWord[first]) - 1;
      long stretch = (-1L << offsets[first]) & (-1L >>> -(offsets[last] + bits));
      long word = state[offsets[first] >>> 6];
      state[offsets[first] >>> 6] =
          (word & ~stretch)
              | (((word & stretch) >>> bits) & stretch)
              | ((long) after[last] << offsets[last]);
    }
  }

  public void pack(int[] from, long[] state) {
    Arrays.fill(state, 0, words, 0);
    for (int cell = 0; cell < offsets.length; cell++) {
      toggle(state, cell, from[cell]);
    }
  }

  public void unpack(long[] states, int at, int[] to) {
    for (int cell = 0; cell < offsets.length; cell++) {
      int offset = offsets[cell];
      to[cell] = (int) (states[at + (offset >>> 6)] >>> offset) & masks[cell];
    }
  }

  public int[] unpack(long[] state) {
    int[] to = new int[cells()];
    unpack(state, 0, to);
    return to;
  }
}
