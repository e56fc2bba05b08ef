package dev.frieze.symmetry.words.logic;

import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.List;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;

/**
 * A number that depends on a word and on some of its positions: an ordered, reduced decision
 * diagram. A condition is 0 or 1. Each is made once by its {@link Terms}, so equal means identical.
 */
public final class Term {
  private final int id;
  private final long value;
  private final int rank;
  private final List<Term> children;
  private final long free;
  private final int height;

  /** A leaf. */
  Term(int id, long value) {
    this.id = id;
    this.value = value;
    this.rank = Integer.MAX_VALUE;
    this.children = List.of();
    this.free = 0;
    this.height = 0;
  }

  /** A choice by the question of some rank. */
  Term(int id, int rank, Question question, Term[] children) {
    long variables = question.free();
    int sums = question instanceof Question.Sum sum ? sum.position() - Terms.FREE + 1 : 0;
    for (Term child : children) {
      variables |= child.free;
      sums = Math.max(sums, child.height);
    }
    this.id = id;
    this.value = 0;
    this.rank = rank;
    this.children = List.of(children);
    this.free = variables;
    this.height = sums;
  }

  public boolean isConstant() {
    return children.isEmpty();
  }

  /** That of a constant. */
  public long value() {
    return value;
  }

  public boolean is(long constant) {
    return isConstant() && value == constant;
  }

  /** The values at its leaves, which include all that it can have. */
  public NavigableSet<Long> values() {
    NavigableSet<Long> values = new TreeSet<>();
    collect(values, new IntOpenHashSet());
    return values;
  }

  int id() {
    return id;
  }

  /** Where its first question stands in the order of all questions. */
  int rank() {
    return rank;
  }

  /** What remains once the question of a rank, which is not after its first, has an answer. */
  Term given(int question, int answer) {
    return question == rank ? children.get(answer) : this;
  }

  Term child(int answer) {
    return children.get(answer);
  }

  long free() {
    return free;
  }

  /** How many of the bound variables it may use. */
  int height() {
    return height;
  }

  private void collect(Set<Long> values, IntSet seen) {
    if (isConstant()) {
      values.add(value);
    } else if (seen.add(id)) {
      children.forEach(child -> child.collect(values, seen));
    }
  }
}
