package dev.frieze.symbolic.bdd;

import com.github.javabdd.BDDVarSet;
import dev.frieze.symbolic.bdd.Diagrams.Copy;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** New values for some bits, as functions of the state. It lives until it is dropped. */
public final class Assignment {
  /** A relation is too large if it has more nodes than this, and {@link #PER_BIT} for each bit. */
  private static final int LARGE = 4000;

  private static final int PER_BIT = 200;

  private final Diagrams diagrams;
  private final NavigableMap<Integer, Bdd> values = new TreeMap<>();

  public Assignment(Diagrams diagrams, Map<Integer, Bdd> values) {
    this.diagrams = diagrams;
    values.forEach((bit, value) -> this.values.put(bit, value.keep()));
  }

  /** Its steps from some states. */
  public Relation from(Bdd sources) {
    return from(sources, pairs -> true).orElseThrow();
  }

  /** The same, unless the relation is much larger than the set. */
  public Optional<Relation> ifSmallFrom(Bdd sources) {
    long limit = LARGE + (long) PER_BIT * values.size() + 4L * sources.nodes();
    return from(sources, pairs -> pairs.nodes() <= limit);
  }

  /** The states that agree with one of some on all that the values and a guard depend on. */
  public Bdd alike(Bdd states, Bdd guard) {
    BitSet others = new BitSet();
    others.set(0, diagrams.bits());
    for (Bdd function : Stream.concat(Stream.of(guard), values.values().stream()).toList()) {
      BDDVarSet support = function.node().support();
      Arrays.stream(support.toArray()).forEach(variable -> others.clear(variable / Copy.COUNT));
      support.free();
    }
    BDDVarSet unread = diagrams.variables(others, Copy.BEFORE);
    Bdd alike = diagrams.adopt(states.node().exist(unread));
    unread.free();
    return alike;
  }

  public void drop() {
    values.values().forEach(Bdd::drop);
  }

  private Optional<Relation> from(Bdd sources, Predicate<Bdd> tolerable) {
    BitSet written = new BitSet();
    int mark = diagrams.mark();
    Bdd pairs = sources;
    for (Map.Entry<Integer, Bdd> bit : values.descendingMap().entrySet()) {
      written.set(bit.getKey());
      pairs = pairs.minus(diagrams.variable(bit.getKey(), Copy.AFTER).xor(bit.getValue()));
      diagrams.release(mark, pairs);
      if (!tolerable.test(pairs)) {
        return Optional.empty();
      }
    }
    return Optional.of(new Relation(diagrams, pairs, written));
  }
}
