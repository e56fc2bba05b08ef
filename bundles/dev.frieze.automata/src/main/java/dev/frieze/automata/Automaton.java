package dev.frieze.automata;

import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.Arrays;
import java.util.BitSet;
import java.util.function.IntConsumer;
import java.util.function.IntUnaryOperator;

/**
 * An immutable automaton without epsilon moves. It is trim: every state lies on an accepting run,
 * so the empty language has no states. The edges of a state are numbered from {@link #firstEdge} up
 * to {@link #endEdge}, in the order of their symbols.
 */
public final class Automaton {
  /** The language of no word. */
  public static final Automaton EMPTY =
      new Automaton(new int[0], new BitSet(), new int[1], new long[0]);

  private final int[] starts;
  private final BitSet accepting;
  private final int[] offsets;
  private final long[] edges;
  private final boolean deterministic;

  Automaton(int[] starts, BitSet accepting, int[] offsets, long[] edges) {
    this.starts = starts;
    this.accepting = accepting;
    this.offsets = offsets;
    this.edges = edges;
    this.deterministic = starts.length <= 1 && !repeatsASymbol();
  }

  /** All words over the letters below a count. */
  public static Automaton universal(int letters) {
    long[] loops = new long[letters];
    Arrays.setAll(loops, letter -> Edges.of(letter, 0));
    return new Automaton(new int[1], BitSet.valueOf(new long[] {1}), new int[] {0, letters}, loops);
  }

  /** The language of one word. */
  public static Automaton of(Word word) {
    int length = word.length();
    long[] chain = new long[length];
    Arrays.setAll(chain, i -> Edges.of(word.at(i), i + 1));
    int[] offsets = new int[length + 2];
    Arrays.setAll(offsets, state -> Math.min(state, length));
    BitSet last = new BitSet();
    last.set(length);
    return new Automaton(new int[1], last, offsets, chain);
  }

  public int states() {
    return offsets.length - 1;
  }

  public int edges() {
    return edges.length;
  }

  public boolean isEmpty() {
    return states() == 0;
  }

  public int[] starts() {
    return starts.clone();
  }

  public int[] acceptingStates() {
    return accepting.stream().toArray();
  }

  public boolean accepts(int state) {
    return accepting.get(state);
  }

  public boolean accepts(Word word) {
    BitSet states = new BitSet();
    for (int start : starts) {
      states.set(start);
    }
    for (int i = 0; i < word.length() && !states.isEmpty(); i++) {
      BitSet next = new BitSet();
      for (int state = states.nextSetBit(0); state >= 0; state = states.nextSetBit(state + 1)) {
        forEachTarget(state, word.at(i), next::set);
      }
      states = next;
    }
    return states.intersects(accepting);
  }

  public int firstEdge(int state) {
    return offsets[state];
  }

  /** The first edge of a state whose symbol is at least the one given, else {@link #endEdge}. */
  public int firstEdge(int state, int symbol) {
    int found = Arrays.binarySearch(edges, offsets[state], offsets[state + 1], Edges.of(symbol, 0));
    return found < 0 ? -found - 1 : found;
  }

  public int endEdge(int state) {
    return offsets[state + 1];
  }

  public int symbol(int edge) {
    return Edges.symbol(edges[edge]);
  }

  public int target(int edge) {
    return Edges.state(edges[edge]);
  }

  /** Receives a state's edges. */
  @FunctionalInterface
  public interface EdgeVisitor {
    void visit(int symbol, int target);
  }

  public void forEachEdge(int state, EdgeVisitor visitor) {
    for (int edge = offsets[state]; edge < offsets[state + 1]; edge++) {
      visitor.visit(symbol(edge), target(edge));
    }
  }

  /** Visits the edges whose symbols lie from {@code low} up to, but not at, {@code high}. */
  public void forEachEdge(int state, int low, int high, EdgeVisitor visitor) {
    int end = offsets[state + 1];
    for (int edge = firstEdge(state, low); edge < end && symbol(edge) < high; edge++) {
      visitor.visit(symbol(edge), target(edge));
    }
  }

  public void forEachTarget(int state, int symbol, IntConsumer targets) {
    int end = offsets[state + 1];
    for (int edge = firstEdge(state, symbol); edge < end && symbol(edge) == symbol; edge++) {
      targets.accept(target(edge));
    }
  }

  /** In a deterministic automaton, the state after a symbol, or -1 where there is none. */
  public int next(int state, int symbol) {
    int edge = firstEdge(state, symbol);
    return edge < endEdge(state) && symbol(edge) == symbol ? target(edge) : -1;
  }

  /** The symbols that occur in some word, in order. */
  public int[] symbols() {
    IntSet symbols = new IntOpenHashSet();
    for (long edge : edges) {
      symbols.add(Edges.symbol(edge));
    }
    int[] sorted = symbols.toIntArray();
    Arrays.sort(sorted);
    return sorted;
  }

  public boolean isDeterministic() {
    return deterministic;
  }

  private boolean repeatsASymbol() {
    for (int state = 0; state < states(); state++) {
      for (int edge = firstEdge(state) + 1; edge < endEdge(state); edge++) {
        if (symbol(edge) == symbol(edge - 1)) {
          return true;
        }
      }
    }
    return false;
  }

  /** The automaton of the reversed words. States keep their numbers. */
  public Automaton reverse() {
    int[] incoming = new int[offsets.length];
    for (long edge : edges) {
      incoming[Edges.state(edge) + 1]++;
    }
    for (int state = 0; state < states(); state++) {
      incoming[state + 1] += incoming[state];
    }
    int[] free = incoming.clone();
    long[] reversed = new long[edges.length];
    for (int state = 0; state < states(); state++) {
      for (int edge = firstEdge(state); edge < endEdge(state); edge++) {
        reversed[free[target(edge)]++] = Edges.of(symbol(edge), state);
      }
    }
    BitSet ends = new BitSet();
    for (int state = 0; state < states(); state++) {
      Arrays.sort(reversed, incoming[state], incoming[state + 1]);
    }
    for (int start : starts) {
      ends.set(start);
    }
    return new Automaton(acceptingStates(), ends, incoming, reversed);
  }

  public Machine machine() {
    return relabel(symbol -> symbol);
  }

  /** Replaces each symbol, and drops the edges whose new symbol is negative. */
  public Machine relabel(IntUnaryOperator replacement) {
    return Machine.of(
        Machine.tuples(starts),
        state -> accepts(state[0]),
        (state, moves) ->
            forEachEdge(
                state[0],
                (symbol, target) -> {
                  int replaced = replacement.applyAsInt(symbol);
                  if (replaced >= 0) {
                    moves.add(replaced, target);
                  }
                }));
  }

  /** The least deterministic automaton of this language. Its start is state 0. */
  public Automaton minimal(Allowance allowance) {
    Automaton reduced = reduced(allowance);
    return reduced.isDeterministic()
        ? reduced
        : Minimisation.of(new Subsets(reduced).machine().build(allowance), allowance);
  }

  /**
   * The minimal automaton where that is quick to find and not much larger. Otherwise this one, with
   * the states merged that have the same future, or the same past.
   */
  public Automaton reduced(Allowance allowance) {
    Automaton forwards = Minimisation.of(this, allowance);
    if (forwards.isDeterministic()) {
      return forwards;
    }
    Automaton merged =
        Minimisation.of(Minimisation.of(forwards.reverse(), allowance).reverse(), allowance);
    int states = 4 * merged.states() + 256;
    long size = 4L * merged.edges() + 65_536;
    return Exploration.upTo(states, size, new Subsets(merged).machine(), allowance)
        .map(subsets -> Minimisation.of(subsets, allowance))
        .orElse(merged);
  }
}
