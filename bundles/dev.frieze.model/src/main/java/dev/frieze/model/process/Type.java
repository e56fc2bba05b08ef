package dev.frieze.model.process;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A set of values, each a {@code long}: false is 0 and true is 1, a literal is its place in the
 * enumeration, a process is its index, and none is {@link Domain#NONE}. There is no type of arrays,
 * since a {@link Variable} lists its indices.
 */
public sealed interface Type {
  /** This type without none. */
  default Type present() {
    return this;
  }

  /** A value of this type, as a model would write it. */
  default String spell(long value) {
    if (value == Domain.NONE) {
      return "none";
    }
    if (present() instanceof Enumeration enumeration) {
      return enumeration.literals().get((int) value);
    }
    if (present() instanceof Id id) {
      return id.family().single() ? id.family().name() : id.family().name() + "[" + value + "]";
    }
    return present() instanceof Bool ? Boolean.toString(value != 0) : Long.toString(value);
  }

  /** False and true. */
  enum Bool implements Type {
    TYPE
  }

  /** All integers: the type of arithmetic, and of no variable. */
  enum Whole implements Type {
    TYPE
  }

  /** The integers between two bounds, both included. The bounds use only parameters. */
  record Range(Expr least, Expr most) implements Type {}

  /** Two enumerations of the same literals are one type. */
  record Enumeration(List<String> literals) implements Type {
    /** Types are looked up for every expression, so this reads only the start of a long list. */
    @Override
    public int hashCode() {
      return literals.isEmpty() ? 0 : 31 * literals.size() + literals.get(0).hashCode();
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Enumeration that && literals.equals(that.literals);
    }
  }

  /** The members of a family. */
  record Id(Family family) implements Type {}

  /** None, or a value of a type that has no none itself. */
  record Maybe(Type present) implements Type {}
}
