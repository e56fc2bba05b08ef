package dev.frieze.automata;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import it.unimi.dsi.fastutil.longs.Long2IntMap;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.Arrays;
import java.util.function.IntUnaryOperator;

/**
 * Sets of words of one length, as decision diagrams that share their nodes. A set is the number of
 * its node, so equal sets have equal numbers, and all lengths share what was computed for suffixes.
 */
public final class WordSets {
  public static final int EMPTY = 0;

  /** The set of the empty word. */
  static final int END = 1;

  private static final int BYTES_PER_RESULT = 32;

  /** Each node lists, by turns, a letter and the set that follows it, in the order of letters. */
  private final Tuples nodes = new Tuples();

  private final Long2IntMap unions = new Long2IntOpenHashMap();
  private final Long2IntMap meets = new Long2IntOpenHashMap();
  private final Long2IntMap differences = new Long2IntOpenHashMap();
  private final Allowance allowance;
  private long results;

  public WordSets(Allowance allowance) {
    this.allowance = allowance;
    nodes.number(-1);
    nodes.number();
  }

  /** For each length, the words of a language that have it. */
  public IntUnaryOperator slices(Automaton language) {
    Long2IntMap known = new Long2IntOpenHashMap();
    return length -> {
      int all = EMPTY;
      for (int start : language.starts()) {
        all = union(all, slice(language, start, length, known));
      }
      return all;
    };
  }

  public int of(Word word) {
    int set = END;
    for (int i = word.length() - 1; i >= 0; i--) {
      set = nodes.number(word.at(i), set);
    }
    return set;
  }

  /** What may follow a letter in the words of a set. */
  public int after(int set, int letter) {
    int[] node = nodes.get(set);
    int low = 0;
    int high = node.length / 2;
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (node[2 * middle] == letter) {
        return node[2 * middle + 1];
      }
      if (node[2 * middle] < letter) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return EMPTY;
  }

  /** What may follow a prefix in the words of a set. */
  public int after(int set, Word prefix) {
    int rest = set;
    for (int i = 0; i < prefix.length() && rest != EMPTY; i++) {
      rest = after(rest, prefix.at(i));
    }
    return rest;
  }

  /** The letters that a suffix follows in the words of a set. */
  public int[] before(int set, Word suffix) {
    int[] node = nodes.get(set);
    IntList letters = new IntArrayList();
    for (int i = 0; set != EMPTY && i < node.length; i += 2) {
      if (after(node[i + 1], suffix) != EMPTY) {
        letters.add(node[i]);
      }
    }
    return letters.toIntArray();
  }

  /** The first word of a set that is not empty. */
  public Word first(int set) {
    IntList letters = new IntArrayList();
    for (int rest = set; rest != END; rest = nodes.get(rest)[1]) {
      letters.add(nodes.get(rest)[0]);
    }
    return Word.of(letters.toIntArray());
  }

  public int union(int one, int other) {
    if (one == EMPTY || other == EMPTY || one == other) {
      return Math.max(one, other);
    }
    long key = Edges.of(Math.min(one, other), Math.max(one, other));
    int known = unions.getOrDefault(key, -1);
    if (known >= 0) {
      return known;
    }
    int[] left = nodes.get(one);
    int[] right = nodes.get(other);
    int[] merged = new int[left.length + right.length];
    int size = 0;
    for (int i = 0, j = 0; i < left.length || j < right.length; size += 2) {
      boolean fromLeft = j == right.length || (i < left.length && left[i] <= right[j]);
      boolean fromRight = i == left.length || (j < right.length && right[j] <= left[i]);
      merged[size] = fromLeft ? left[i] : right[j];
      merged[size + 1] = union(fromLeft ? left[i + 1] : EMPTY, fromRight ? right[j + 1] : EMPTY);
      i += fromLeft ? 2 : 0;
      j += fromRight ? 2 : 0;
    }
    return remember(unions, key, node(merged, size));
  }

  public int intersection(int one, int other) {
    return filter(one, other, true);
  }

  public int difference(int kept, int removed) {
    return filter(kept, removed, false);
  }

  /** The letters of a node and the sets that follow them, by turns. Nobody may change it. */
  int[] branches(int set) {
    return nodes.get(set);
  }

  /** The set in which each of the {@link Edges}, in any order, leads by a letter to a set. */
  int join(LongArrayList edges) {
    Edges.sortDistinct(edges, 0);
    int[] merged = new int[2 * edges.size()];
    int size = 0;
    for (int i = 0; i < edges.size(); i++) {
      int letter = Edges.symbol(edges.getLong(i));
      int rest = Edges.state(edges.getLong(i));
      if (size > 0 && merged[size - 2] == letter) {
        merged[size - 1] = union(merged[size - 1], rest);
      } else if (rest != EMPTY) {
        merged[size++] = letter;
        merged[size++] = rest;
      }
    }
    return node(merged, size);
  }

  /** Stores a result, and accounts for it. */
  int remember(Long2IntMap table, long key, int result) {
    table.put(key, result);
    allowance.permit(nodes.bytes() + BYTES_PER_RESULT * ++results);
    return result;
  }

  private int node(int[] branches, int size) {
    return size == 0 ? EMPTY : nodes.number(Arrays.copyOf(branches, size));
  }

  private int filter(int set, int sieve, boolean inside) {
    if (set == EMPTY || sieve == EMPTY || set == sieve) {
      return (set == sieve) == inside ? set : EMPTY;
    }
    Long2IntMap table = inside ? meets : differences;
    long key = Edges.of(set, sieve);
    int known = table.getOrDefault(key, -1);
    if (known >= 0) {
      return known;
    }
    int[] node = nodes.get(set);
    LongArrayList edges = new LongArrayList();
    for (int i = 0; i < node.length; i += 2) {
      edges.add(Edges.of(node[i], filter(node[i + 1], after(sieve, node[i]), inside)));
    }
    return remember(table, key, join(edges));
  }

  private int slice(Automaton language, int state, int length, Long2IntMap table) {
    if (length == 0) {
      return language.accepts(state) ? END : EMPTY;
    }
    long key = Edges.of(length, state);
    int known = table.getOrDefault(key, -1);
    if (known >= 0) {
      return known;
    }
    LongArrayList edges = new LongArrayList();
    for (int edge = language.firstEdge(state); edge < language.endEdge(state); edge++) {
      edges.add(
          Edges.of(
              language.symbol(edge), slice(language, language.target(edge), length - 1, table)));
    }
    return remember(table, key, join(edges));
  }
}
