package dev.frieze.automata;

import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.ints.IntList;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;

/**
 * Language inclusion on the fly, breadth first, with antichains (De Wulf, Doyen, Henzinger and
 * Raskin, CAV 2006): a state is not explored with a subset when it already was with a smaller one.
 */
public final class Inclusion {
  /** How many subsets a state remembers for subsumption. More would make each visit slow. */
  private static final int ANTICHAIN = 512;

  /** A node can have thousands of edges, so the allowance is asked on the way. */
  private static final int VISITS_UNASKED = 64;

  private final Machine left;
  private final Subsets right;
  private final Allowance allowance;
  private final boolean deterministic;
  private final Tuples states = new Tuples();
  private final LongSet seen = new LongOpenHashSet();
  private final Int2ObjectMap<IntList> antichains = new Int2ObjectOpenHashMap<>();

  // The search tree, which is also the queue: one entry of each list for a node.
  private final IntList stateOf = new IntArrayList();
  private final IntList subsetOf = new IntArrayList();
  private final IntList parentOf = new IntArrayList();
  private final IntList symbolOf = new IntArrayList();

  private final BitSet dropped = new BitSet();

  /** The first node of the level that is being filled. */
  private int nextLevel;

  private long visits;

  private Inclusion(Machine left, Automaton right, Allowance allowance) {
    this.allowance = allowance;
    this.left = left;
    this.right = new Subsets(right);
    this.deterministic = right.isDeterministic();
  }

  /** A shortest word of the left language that the right one lacks. */
  public static Optional<Word> witness(Machine left, Automaton right, Allowance allowance) {
    return witnesses(left, right, Extent.SHORTEST, allowance).stream().findFirst();
  }

  /** Some such words, shortest first, each ending in another state of the search. */
  public static List<Word> witnesses(
      Machine left, Automaton right, Extent extent, Allowance allowance) {
    return new Inclusion(left, right, allowance).search(extent);
  }

  /** A shortest word of a language. */
  public static Optional<Word> shortest(Machine language, Allowance allowance) {
    return witness(language, Automaton.EMPTY, allowance);
  }

  private List<Word> search(Extent extent) {
    List<Word> found = new ArrayList<>();
    for (int[] start : left.starts()) {
      visit(start, right.start(), -1, 0);
    }
    int depth = -1;
    for (int node = 0; node < stateOf.size(); node++) {
      if (node == nextLevel) {
        nextLevel = stateOf.size();
        if (depth++ == extent.longest()) {
          break;
        }
      }
      if (dropped.get(node)) {
        continue;
      }
      allowance.permit(bytes());
      int[] state = states.get(stateOf.getInt(node));
      int subset = subsetOf.getInt(node);
      if (left.accepts(state) && !right.accepts(subset)) {
        found.add(wordTo(node));
        if (found.size() == extent.most()) {
          break;
        }
      }
      int parent = node;
      left.moves(state, (symbol, to) -> visit(to, right.next(subset, symbol), parent, symbol));
    }
    return found;
  }

  private void visit(int[] tuple, int subset, int parent, int symbol) {
    if (++visits % VISITS_UNASKED == 0) {
      allowance.permit(bytes());
    }
    int state = states.number(tuple);
    if (seen.add(Edges.of(subset, state)) && (deterministic || !subsumed(state, subset))) {
      stateOf.add(state);
      subsetOf.add(subset);
      parentOf.add(parent);
      symbolOf.add(symbol);
    }
  }

  /** If the next node is not subsumed, it takes the place of those that it subsumes. */
  private boolean subsumed(int state, int subset) {
    IntList antichain = antichains.computeIfAbsent(state, unused -> new IntArrayList(2));
    for (int i = antichain.size() - 1; i >= 0; i--) {
      int node = antichain.getInt(i);
      if (right.within(subsetOf.getInt(node), subset)) {
        return true;
      }
      if (right.within(subset, subsetOf.getInt(node))) {
        // A node of an earlier level may still lead to a shorter witness.
        dropped.set(node, node >= nextLevel);
        antichain.removeInt(i);
      }
    }
    if (antichain.size() < ANTICHAIN) {
      antichain.add(stateOf.size());
    }
    return false;
  }

  private long bytes() {
    return states.bytes() + right.bytes() + 24L * seen.size() + 40L * stateOf.size();
  }

  private Word wordTo(int last) {
    IntList symbols = new IntArrayList();
    for (int node = last; parentOf.getInt(node) >= 0; node = parentOf.getInt(node)) {
      symbols.add(symbolOf.getInt(node));
    }
    return Word.of(IntArrays.reverse(symbols.toIntArray()));
  }
}
