package dev.frieze.channels.terms;

import dev.frieze.channels.terms.Term.Kind;
import java.util.ArrayList;
import java.util.List;

/**
 * What a statement may touch.
 *
 * @param used the cells and queues that it reads or writes
 * @param binds whether it names a field of a message
 */
record Footprint(
    List<Term> used, List<Term> written, boolean blocks, boolean binds, boolean fails) {
  static Footprint of(Term statement) {
    List<Term> used = new ArrayList<>();
    List<Term> written = new ArrayList<>();
    boolean blocks = false;
    for (Term part : statement.parts(any -> true)) {
      switch (part.kind()) {
        case READ, QUEUE -> used.add(part);
        case ASSIGN, SEND, RECEIVE -> {
          written.add(part.operand(0));
          blocks |= part.kind() != Kind.ASSIGN;
        }
        default -> {}
      }
    }
    boolean binds =
        statement.kind() == Kind.RECEIVE
            && statement.operands().stream()
                .skip(1)
                .anyMatch(field -> !field.operand(1).operands().isEmpty());
    return new Footprint(used, written, blocks, binds, statement.canFail());
  }

  /** Whether the two statements end alike in either order. */
  boolean commutesWith(Footprint other) {
    return !binds && !other.binds && !disturbs(other) && !other.disturbs(this);
  }

  private boolean disturbs(Footprint other) {
    return (blocks && other.fails)
        || written.stream().anyMatch(mine -> other.used.stream().anyMatch(it -> meet(mine, it)));
  }

  private static boolean meet(Term one, Term other) {
    if (one.kind() != other.kind() || one.value() != other.value()) {
      return false;
    }
    for (int i = 0; i < one.operands().size(); i++) {
      Term mine = one.operand(i);
      if (mine.isConstant() && other.operand(i).isConstant() && !mine.equals(other.operand(i))) {
        return false;
      }
    }
    return true;
  }
}
