package dev.frieze.symmetry.words.logic;

import dev.frieze.automata.Allowance;
import dev.frieze.automata.Tuples;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * An alphabet whose letters are tuples of fields. The first fields are shared: all letters of a
 * word agree on them. Field {@code f} is track {@code 2f} of the letter read and track {@code 2f+1}
 * of the letter written.
 */
public final class Letters {
  private final int[] arities;
  private final int shared;
  private final Tuples letters = new Tuples();
  private final Tuples sharedParts = new Tuples();
  private final List<IntList> byShared = new ArrayList<>();

  /** Each tuple is a letter, in order. */
  public Letters(int[] arities, int shared, List<int[]> tuples) {
    this.arities = arities.clone();
    this.shared = shared;
    for (int[] tuple : tuples) {
      int part = sharedParts.number(Arrays.copyOf(tuple, shared));
      if (part == byShared.size()) {
        byShared.add(new IntArrayList());
      }
      byShared.get(part).add(letters.number(tuple));
    }
  }

  public static int read(int field) {
    return 2 * field;
  }

  public static int written(int field) {
    return 2 * field + 1;
  }

  public int size() {
    return letters.size();
  }

  public int field(int letter, int field) {
    return letters.get(letter)[field];
  }

  public int[] tuple(int letter) {
    return letters.get(letter).clone();
  }

  /** The letter of a tuple, or -1 where there is none. */
  public int of(int[] tuple) {
    return letters.find(tuple);
  }

  /** A maker of terms about these letters. */
  public Terms terms(Allowance allowance) {
    return new Terms(
        IntStream.range(0, 2 * arities.length).map(track -> arities[track / 2]).toArray(),
        allowance);
  }

  int fields() {
    return arities.length;
  }

  int sharedFields() {
    return shared;
  }

  /** The ways to fill the shared fields. */
  Tuples sharedParts() {
    return sharedParts;
  }

  IntList sharing(int part) {
    return byShared.get(part);
  }
}
