package dev.frieze.symbolic.bdd;

import com.github.javabdd.BDD;
import com.github.javabdd.BDDFactory;
import dev.frieze.symbolic.bdd.Diagrams.Copy;
import java.math.BigInteger;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;

/** A set of states. Immutable; {@link Diagrams} says how long it lives. */
public final class Bdd {
  private final Diagrams diagrams;
  private final BDD node;

  Bdd(Diagrams diagrams, BDD node) {
    this.diagrams = diagrams;
    this.node = node;
  }

  public boolean isEmpty() {
    return node.isZero();
  }

  public boolean isAll() {
    return node.isOne();
  }

  public boolean isSame(Bdd other) {
    return node.equals(other.node);
  }

  public Bdd not() {
    return isConstant() ? diagrams.truth(isEmpty()) : diagrams.adopt(node.not());
  }

  public Bdd and(Bdd other) {
    if (isEmpty() || other.isAll()) {
      return this;
    }
    return other.isEmpty() || isAll() ? other : diagrams.adopt(node.and(other.node));
  }

  public Bdd or(Bdd other) {
    if (isAll() || other.isEmpty()) {
      return this;
    }
    return other.isAll() || isEmpty() ? other : diagrams.adopt(node.or(other.node));
  }

  public Bdd minus(Bdd other) {
    if (isEmpty() || other.isEmpty()) {
      return this;
    }
    return other.isAll()
        ? diagrams.zero()
        : diagrams.adopt(node.apply(other.node, BDDFactory.diff));
  }

  public Bdd xor(Bdd other) {
    if (other.isConstant()) {
      return other.isEmpty() ? this : not();
    }
    return isConstant() ? other.xor(this) : diagrams.adopt(node.xor(other.node));
  }

  /** The first set inside this one, and the second outside it. */
  public Bdd choose(Bdd inside, Bdd outside) {
    if (isConstant() || inside.isSame(outside)) {
      return isEmpty() ? outside : inside;
    }
    return diagrams.adopt(node.ite(inside.node, outside.node));
  }

  public boolean meets(Bdd other) {
    return !and(other).isEmpty();
  }

  /** A set that agrees with this one on the states that matter, and is often smaller. */
  public Bdd simplified(Bdd matter) {
    Bdd simple = diagrams.adopt(node.simplify(matter.node));
    return simple.nodes() < nodes() ? simple : this;
  }

  /** The same set, which no release frees. */
  public Bdd keep() {
    return isConstant() ? this : new Bdd(diagrams, node.id());
  }

  /** Frees a set that was kept. */
  public void drop() {
    if (!isConstant()) {
      node.free();
    }
  }

  public int nodes() {
    return node.nodeCount();
  }

  public boolean contains(BitSet state) {
    BDD at = node.id();
    while (!at.isZero() && !at.isOne()) {
      at = descend(at, state.get(at.var() / Copy.COUNT));
    }
    return at.isOne();
  }

  /** The least state of a set that has one. */
  public BitSet pick() {
    BitSet state = new BitSet();
    for (BDD at = node.id(); !at.isOne(); ) {
      int bit = at.var() / Copy.COUNT;
      BDD low = at.low();
      state.set(bit, low.isZero());
      low.free();
      at = descend(at, state.get(bit));
    }
    return state;
  }

  /** How many states there are, exactly; the library counts in floating point. */
  public BigInteger count() {
    return count(node.id(), 0, new HashMap<>());
  }

  BDD node() {
    return node;
  }

  private boolean isConstant() {
    return isEmpty() || isAll();
  }

  private static BDD descend(BDD from, boolean high) {
    BDD child = high ? from.high() : from.low();
    from.free();
    return child;
  }

  /** Counts the values of the bits from one on, and frees the node or leaves it to the map. */
  private BigInteger count(BDD at, int from, Map<BDD, BigInteger> known) {
    if (at.isZero() || at.isOne()) {
      return at.isZero() ? BigInteger.ZERO : BigInteger.ONE.shiftLeft(diagrams.bits() - from);
    }
    int bit = at.var() / Copy.COUNT;
    BigInteger count = known.get(at);
    if (count == null) {
      count = count(at.low(), bit + 1, known).add(count(at.high(), bit + 1, known));
      known.put(diagrams.adopt(at).node, count);
    } else {
      at.free();
    }
    return count.shiftLeft(bit - from);
  }
}
