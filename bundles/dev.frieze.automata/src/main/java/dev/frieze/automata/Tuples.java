package dev.frieze.automata;

import it.unimi.dsi.fastutil.Hash;
import it.unimi.dsi.fastutil.objects.Object2IntMap;
import it.unimi.dsi.fastutil.objects.Object2IntOpenCustomHashMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Numbers tuples of ints in the order that they are first seen. A tuple must not change later. */
public final class Tuples {
  private static final int BYTES_PER_ENTRY = 48;

  private final Object2IntMap<int[]> numbers = new Object2IntOpenCustomHashMap<>(new ByContent());
  private final List<int[]> tuples = new ArrayList<>();
  private long bytes;

  public int number(int... tuple) {
    int number = find(tuple);
    if (number < 0) {
      number = tuples.size();
      numbers.put(tuple, number);
      tuples.add(tuple);
      bytes += BYTES_PER_ENTRY + 4L * tuple.length;
    }
    return number;
  }

  /** The number of a tuple, or -1 if it has none yet. */
  public int find(int... tuple) {
    return numbers.getOrDefault(tuple, -1);
  }

  public int[] get(int number) {
    return tuples.get(number);
  }

  public int size() {
    return tuples.size();
  }

  /** Roughly how much memory the table holds. */
  public long bytes() {
    return bytes;
  }

  /** Unlike {@link Arrays#hashCode(int[])}, this spreads tuples of small numbers and of pairs. */
  public static int hash(int[] tuple) {
    long hash = tuple.length;
    for (int element : tuple) {
      hash = (hash + element) * 0x9E3779B97F4A7C15L;
      hash ^= hash >>> 29;
    }
    return (int) (hash >>> 16);
  }

  private static final class ByContent implements Hash.Strategy<int[]> {
    @Override
    public int hashCode(int[] tuple) {
      return hash(tuple);
    }

    @Override
    public boolean equals(int[] one, int[] other) {
      return Arrays.equals(one, other);
    }
  }
}
