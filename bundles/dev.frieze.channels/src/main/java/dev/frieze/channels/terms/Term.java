package dev.frieze.channels.terms;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A piece of text in normal form. {@link Terms} makes each only once, so equal terms are the same
 * object.
 */
public final class Term {
  /** What a term is. The comments say what its value and its operands are. */
  public enum Kind {
    /** A number, a truth value or none. */
    NUMBER,
    /** A process or a literal, by its place among the points. */
    POINT,
    /** Fails whenever it is evaluated. */
    FAIL,
    /** A bound value; see {@link Terms#slot} and {@link Terms#sort}. */
    NAME,
    /** A cell of the variable with this number, at some indices. */
    READ,
    /** A queue of the channel with this number, at some indices. */
    QUEUE,
    /** Of a queue. */
    LENGTH,
    /** This field of the head of a queue. */
    HEAD,
    DEADLOCKED,
    NOT,
    EQUAL,
    LESS,
    SUM,
    PRODUCT,
    MINUS,
    DIVIDE,
    REMAINDER,
    /** A conjunction that evaluates every operand. */
    ALL,
    /** A disjunction that evaluates every operand. */
    ANY,
    /** A condition and two values or blocks, of which it takes one. */
    IF,
    /** A name and a body. */
    FORALL,
    /** A name and a body. */
    EXISTS,
    /** A name and a body. */
    COUNT,
    /** Its operand, if that is of the sort with this number. */
    FIT,
    /** A term, and a bag of cases that cover its values, failure among them. */
    SWITCH,
    /** A result, and the bag of constants that lead to it. */
    CASE,
    /** A cell and a value. */
    ASSIGN,
    /** A queue, then the fields. */
    SEND,
    /** A queue, then for each field a tuple of the values to match and a tuple of the names. */
    RECEIVE,
    /** A name, and the block that runs for each of its values. */
    EACH,
    /** The blocks of an {@code each} that is written out. */
    TOGETHER,
    ASSERT,
    /** Operands in order. A block is a tuple of bags of statements that commute. */
    TUPLE,
    /** Operands in no order. */
    BAG;

    public boolean commutes() {
      return switch (this) {
        case EQUAL, SUM, PRODUCT, ALL, ANY, TOGETHER, BAG -> true;
        default -> false;
      };
    }
  }

  private final int number;
  private final Kind kind;
  private final long value;
  private final List<Term> operands;
  private final boolean canFail;
  private final boolean hasPoints;

  Term(int number, Kind kind, long value, List<Term> operands) {
    this.number = number;
    this.kind = kind;
    this.value = value;
    this.operands = operands;
    boolean fails = false;
    boolean points = kind == Kind.POINT;
    for (Term operand : operands) {
      fails |= operand.canFail;
      points |= operand.hasPoints;
    }
    hasPoints = points;
    canFail =
        switch (kind) {
          case FAIL, FIT, ASSERT, EACH, TOGETHER -> true;
          case DIVIDE, REMAINDER -> fails || value != 0;
          case SWITCH -> operands.get(1).canFail;
          case CASE -> operands.get(0).canFail;
          default -> fails;
        };
  }

  /** From 0, in the order in which terms were made; so greater than those of its operands. */
  public int number() {
    return number;
  }

  public Kind kind() {
    return kind;
  }

  /** As its kind says. That of a division is whether the divisor may be zero. */
  public long value() {
    return value;
  }

  public List<Term> operands() {
    return operands;
  }

  public Term operand(int place) {
    return operands.get(place);
  }

  /** False only if it fails in no state. */
  public boolean canFail() {
    return canFail;
  }

  /** If not, every renaming maps it to itself. */
  public boolean hasPoints() {
    return hasPoints;
  }

  public boolean isConstant() {
    return kind == Kind.NUMBER || kind == Kind.POINT || kind == Kind.FAIL;
  }

  /** This term and those inside it, each once, without entering any that fail a test. */
  public List<Term> parts(Predicate<Term> entered) {
    List<Term> parts = new ArrayList<>(List.of(this));
    Set<Term> seen = new HashSet<>(parts);
    for (int i = 0; i < parts.size(); i++) {
      if (entered.test(parts.get(i))) {
        for (Term operand : parts.get(i).operands) {
          if (seen.add(operand)) {
            parts.add(operand);
          }
        }
      }
    }
    return parts;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Term term && term.number == number;
  }

  @Override
  public int hashCode() {
    return number * 0x9E3779B1;
  }
}
