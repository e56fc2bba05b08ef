package dev.frieze.explore.adaptive;

import dev.frieze.channels.terms.Term;
import dev.frieze.channels.terms.Terms;
import dev.frieze.model.process.Domain;
import dev.frieze.model.process.Storage;
import java.util.Arrays;
import java.util.BitSet;

/** Runs a move's statements on all the states of an annotated one at once; see {@link Values}. */
final class Trial {
  /** How statements end. */
  enum End {
    TAKEN,
    DISABLED,
    FAILED,
    /** It depends on a {@link Values#question}. */
    OPEN
  }

  private final Terms terms;
  private final Values values;
  private final Partition partition;
  private final int[] state;
  private final BitSet written = new BitSet();

  /** Works on a copy of the state. */
  Trial(Terms terms, Values values, int[] before, Partition partition) {
    this.terms = terms;
    this.values = values;
    this.partition = partition;
    state = before.clone();
    values.turnTo(state, partition);
  }

  int[] state() {
    return state;
  }

  /** Runs a block, a layer of one, or a statement. */
  End run(Term term) {
    return switch (term.kind()) {
      case ASSIGN -> assign(term);
      case SEND -> send(term);
      case RECEIVE -> receive(term);
      case EACH, TOGETHER -> each(term);
      case IF, ASSERT -> branch(term, values.of(term.operand(0)));
      default -> {
        End end = End.TAKEN;
        for (int i = 0; i < term.operands().size() && end == End.TAKEN; i++) {
          end = run(term.operand(i));
        }
        yield end;
      }
    };
  }

  static End endOf(long noValue) {
    return noValue == Values.OPEN ? End.OPEN : End.FAILED;
  }

  private End branch(Term term, long condition) {
    if (!Values.isValue(condition)) {
      return endOf(condition);
    }
    if (term.kind() == Term.Kind.IF) {
      return run(term.operand(condition != 0 ? 1 : 2));
    }
    return condition != 0 ? End.TAKEN : End.FAILED;
  }

  private End assign(Term term) {
    long cell = values.cell(term.operand(0), 0);
    long value = Values.isValue(cell) ? values.of(term.operand(1)) : cell;
    if (!Values.isValue(value)) {
      return endOf(value);
    }
    write((int) cell, values.storage(term.operand(0), 0).code(value));
    return End.TAKEN;
  }

  private End send(Term term) {
    Term queue = term.operand(0);
    long length = values.length(queue);
    if (!Values.isValue(length)) {
      return endOf(length);
    }
    if (length == values.storage(queue, 0).capacity()) {
      return End.DISABLED;
    }
    int[] message = new int[term.operands().size() - 1];
    for (int field = 0; field < message.length; field++) {
      long value = values.of(term.operand(1 + field));
      if (!Values.isValue(value)) {
        return endOf(value);
      }
      message[field] = values.storage(queue, field).code(value);
    }
    int[] heads = heads(term);
    for (int field = 0; field < message.length; field++) {
      written.set(heads[field]);
      write(heads[field] + (int) length, message[field]);
    }
    return End.TAKEN;
  }

  private End receive(Term term) {
    Term queue = term.operand(0);
    long length = values.length(queue);
    if (length == 0 || !Values.isValue(length)) {
      return length == 0 ? End.DISABLED : endOf(length);
    }
    int[] heads = heads(term);
    for (int field = 0; field < heads.length; field++) {
      long value = values.storage(queue, field).value(state[heads[field]]);
      for (Term wanted : term.operand(1 + field).operand(0).operands()) {
        long other = values.of(wanted);
        if (other != value) {
          return Values.isValue(other) ? End.DISABLED : endOf(other);
        }
      }
      term.operand(1 + field).operand(1).operands().forEach(name -> values.bind(name, value));
    }
    for (int head : heads) {
      for (int place = 0; place < length; place++) {
        write(head + place, place + 1 < length ? state[head + place + 1] : Storage.EMPTY);
      }
    }
    return End.TAKEN;
  }

  private int[] heads(Term operation) {
    int[] heads = new int[operation.operands().size() - 1];
    Arrays.setAll(heads, field -> (int) values.cell(operation.operand(0), field));
    return heads;
  }

  /** Only the form with a name occurs, since nothing is grounded here. */
  private End each(Term term) {
    Domain domain = terms.sort(term.operand(0)).domain();
    int[] before = state.clone();
    BitSet taken = new BitSet();
    boolean blocked = false;
    boolean clash = false;
    for (long place = 0; place < domain.size(); place++) {
      values.bind(term.operand(0), domain.value(place));
      Trial member = new Trial(terms, values, before, partition);
      End end = member.run(term.operand(1));
      if (end == End.OPEN || end == End.FAILED) {
        return end;
      }
      blocked |= end == End.DISABLED;
      for (int cell : member.written.stream().toArray()) {
        boolean isQueue = terms.points().instance().storageOf(cell).isQueue();
        clash |= taken.get(cell) && (isQueue || state[cell] != member.state[cell]);
        taken.set(cell);
        write(cell, member.state[cell]);
      }
    }
    values.turnTo(state, partition);
    return blocked ? End.DISABLED : clash ? End.FAILED : End.TAKEN;
  }

  private void write(int cell, int code) {
    state[cell] = code;
    written.set(cell);
  }
}
