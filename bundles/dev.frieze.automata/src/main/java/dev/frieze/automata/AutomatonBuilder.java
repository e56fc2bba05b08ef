package dev.frieze.automata;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongList;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** Collects states and edges, epsilon moves among them, and makes an {@link Automaton}. */
public final class AutomatonBuilder {
  private final Allowance allowance;
  private final List<LongList> edges = new ArrayList<>();
  private final List<IntList> epsilons = new ArrayList<>();
  private final IntList starts = new IntArrayList();
  private final BitSet accepting = new BitSet();
  private long edgeCount;

  public AutomatonBuilder(Allowance allowance) {
    this.allowance = allowance;
  }

  public int state() {
    edges.add(new LongArrayList(0));
    epsilons.add(new IntArrayList(0));
    return edges.size() - 1;
  }

  public void start(int state) {
    starts.add(state);
  }

  public void accept(int state) {
    accepting.set(state);
  }

  public void edge(int from, int symbol, int to) {
    if (++edgeCount % 1024 == 0) {
      allowance.permit(16 * edgeCount + 100L * edges.size());
    }
    edges.get(from).add(Edges.of(symbol, to));
  }

  public void epsilon(int from, int to) {
    epsilons.get(from).add(to);
  }

  /** Leads from one state to another by the words of a language. */
  public void embed(int from, Automaton language, int to) {
    int base = edges.size();
    for (int i = 0; i < language.states(); i++) {
      int state = state();
      language.forEachEdge(i, (symbol, target) -> edge(state, symbol, base + target));
      if (language.accepts(i)) {
        epsilon(state, to);
      }
    }
    for (int start : language.starts()) {
      epsilon(from, base + start);
    }
  }

  public Automaton build() {
    return Machine.of(Machine.tuples(starts.toIntArray()), this::closureAccepts, this::closureMoves)
        .build(allowance);
  }

  private boolean closureAccepts(int[] state) {
    for (int member : closure(state[0])) {
      if (accepting.get(member)) {
        return true;
      }
    }
    return false;
  }

  private void closureMoves(int[] state, Machine.Moves moves) {
    for (int member : closure(state[0])) {
      for (long edge : edges.get(member).toLongArray()) {
        moves.add(Edges.symbol(edge), Edges.state(edge));
      }
    }
  }

  private int[] closure(int state) {
    IntList closure = IntArrayList.of(state);
    IntSet seen = IntOpenHashSet.of(state);
    for (int i = 0; i < closure.size(); i++) {
      for (int next : epsilons.get(closure.getInt(i)).toIntArray()) {
        if (seen.add(next)) {
          closure.add(next);
        }
      }
    }
    return closure.toIntArray();
  }
}
