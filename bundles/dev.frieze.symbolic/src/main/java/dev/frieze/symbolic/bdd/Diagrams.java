package dev.frieze.symbolic.bdd;

import com.github.javabdd.BDD;
import com.github.javabdd.BDDFactory;
import com.github.javabdd.BDDPairing;
import com.github.javabdd.BDDVarSet;
import com.github.javabdd.JFactory;
import dev.frieze.model.Budget;
import dev.frieze.model.Exhausted;
import dev.frieze.model.Verdict;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/**
 * One node table, over the bits of a state in the order of their numbers. A diagram lives until a
 * {@link #release} of an earlier {@link #mark}, unless it is kept. For one thread at a time.
 */
public final class Diagrams {
  /** A node, and its share of the caches. */
  private static final int NODE_BYTES = 64;

  /** JavaBDD tells sets of variables apart in its caches by 24 bits of a node's number. */
  private static final int MOST_NODES = 1 << 24;

  private static final int FIRST_NODES = 1 << 16;

  /**
   * A collection empties the caches, so a smaller table than this grows each time that it fills.
   */
  private static final int AMPLE_NODES = 1 << 20;

  /** A larger one grows after so many fills too, lest the work keep losing what it has cached. */
  private static final int FILLS = 16;

  private static final double CACHE_SHARE = 0.25;

  /** The copies of a bit, which lie side by side: before a step, between two, and after. */
  enum Copy {
    BEFORE,
    BETWEEN,
    AFTER;

    static final int COUNT = 3;
    private static final List<Copy> ORDER = List.of(values());

    int of(int bit) {
      return COUNT * bit + ORDER.indexOf(this);
    }
  }

  private final int bits;
  private final Budget budget;
  private final int limit;
  private final BDDFactory factory;
  private final Bdd zero;
  private final Bdd one;
  private final BDDPairing back;
  private final BDDPairing scratch;
  private final List<Bdd> made = new ArrayList<>();
  private final BDDFactory.CacheStats cache;
  private int operations;
  private int fills;
  private long stepsBefore;

  Diagrams(int bits, Budget budget) {
    int variables = Copy.COUNT * Math.max(1, bits);
    int nodes = FIRST_NODES + 4 * variables;
    budget.permit(2L * nodes * NODE_BYTES);
    this.bits = bits;
    this.budget = budget;
    limit = (int) Math.min(MOST_NODES, budget.memory() / NODE_BYTES);
    factory = JFactory.init(nodes, (int) (nodes * CACHE_SHARE));
    factory.setVarNum(variables);
    factory.setCacheRatio(CACHE_SHARE);
    factory.setMaxNodeNum(limit);
    factory.registerGcStatsCallback(this::collecting);
    cache = factory.getCacheStats();
    cache.enableMeasurements();
    zero = new Bdd(this, factory.zero());
    one = new Bdd(this, factory.one());
    back = factory.makePair();
    scratch = factory.makePair();
    for (int bit = 0; bit < bits; bit++) {
      back.set(Copy.AFTER.of(bit), Copy.BEFORE.of(bit));
    }
  }

  public Bdd zero() {
    return zero;
  }

  public Bdd one() {
    return one;
  }

  public Bdd truth(boolean value) {
    return value ? one : zero;
  }

  /** The states in which a bit is set. */
  public Bdd bit(int bit) {
    return variable(bit, Copy.BEFORE);
  }

  /** The set of one state. */
  public Bdd point(BitSet state) {
    BDD cube = factory.one();
    for (int bit = bits - 1; bit >= 0; bit--) {
      int variable = Copy.BEFORE.of(bit);
      cube.andWith(state.get(bit) ? factory.ithVar(variable) : factory.nithVar(variable));
    }
    return adopt(cube);
  }

  public Bdd all(List<Bdd> sets) {
    return Halves.fold(sets, one, Bdd::and);
  }

  public Bdd any(List<Bdd> sets) {
    return Halves.fold(sets, zero, Bdd::or);
  }

  public int mark() {
    return made.size();
  }

  /** Frees what was made since the mark, but for the survivors. */
  public void release(int mark, Bdd... survivors) {
    List<Bdd> spared = Arrays.asList(survivors);
    int size = mark;
    for (int i = mark; i < made.size(); i++) {
      if (spared.contains(made.get(i))) {
        made.set(size++, made.get(i));
      } else {
        made.get(i).drop();
      }
    }
    made.subList(size, made.size()).clear();
  }

  /** Frees all that the work makes but its result. */
  public Bdd scoped(Supplier<Bdd> work) {
    int mark = mark();
    Bdd result = work.get();
    release(mark, result);
    return result;
  }

  /** Repeats a step until it changes nothing. */
  public Bdd fixpoint(Bdd start, UnaryOperator<Bdd> step) {
    int mark = mark();
    Bdd set = start;
    for (boolean stable = false; !stable; ) {
      Bdd next = step.apply(set);
      stable = next.isSame(set);
      set = next;
      release(mark, set);
    }
    return set;
  }

  /** Makes every operation fail, one that is running too. */
  void close() {
    factory.done();
  }

  /** The work so far: how often an operation has had to recurse, for want of a cached result. */
  long steps() {
    return cache.opMiss;
  }

  int bits() {
    return bits;
  }

  Bdd variable(int bit, Copy copy) {
    return adopt(factory.ithVar(copy.of(bit)));
  }

  BDDVarSet variables(BitSet chosen, Copy copy) {
    return factory.makeSet(chosen.stream().map(copy::of).toArray());
  }

  /** Renames every bit after a step to the same bit before one. */
  Bdd shiftedBack(Bdd set) {
    return adopt(set.node().replace(back));
  }

  /** Exchanges two copies of some bits. */
  Bdd exchanged(Bdd set, BitSet chosen, Copy first, Copy second) {
    if (chosen.isEmpty()) {
      return set;
    }
    scratch.reset();
    chosen.stream()
        .forEach(
            bit -> {
              scratch.set(first.of(bit), second.of(bit));
              scratch.set(second.of(bit), first.of(bit));
            });
    return adopt(set.node().replace(scratch));
  }

  /** Takes a reference over. The two constants are one object each. */
  Bdd adopt(BDD node) {
    if (++operations % 64 == 0) {
      budget.check();
    }
    widenIfThrashing();
    if (node.isZero() || node.isOne()) {
      return truth(node.isOne());
    }
    Bdd diagram = new Bdd(this, node);
    made.add(diagram);
    return diagram;
  }

  /**
   * The caches grow with the table. An operation that overflows them repeats itself exponentially,
   * and as it makes no new nodes then, the table would never grow by itself.
   */
  private void widenIfThrashing() {
    int nodes = factory.getNodeTableSize();
    if (steps() - stepsBefore > 2L * nodes && nodes <= limit / 2) {
      factory.setNodeTableSize(2 * nodes);
    }
    stepsBefore = steps();
  }

  /** Runs in the midst of an operation, which is how a long one is stopped. */
  private void collecting(BDDFactory.GCStats table, boolean before) {
    budget.check();
    if (before) {
      return;
    }
    if (table.nodes > limit - limit / 16 && table.freenodes < table.nodes / 10) {
      throw new Exhausted(
          Verdict.Unknown.MEMORY,
          String.format(Locale.ROOT, "the table of %,d BDD nodes is full", table.nodes));
    }
    factory.setMinFreeNodes(table.nodes < AMPLE_NODES || ++fills % FILLS == 0 ? 1 : 0.6);
  }
}
