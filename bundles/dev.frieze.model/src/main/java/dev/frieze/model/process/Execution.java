package dev.frieze.model.process;

import java.util.BitSet;
import java.util.List;

/** Runs statements on a state of its own, by walking them. */
final class Execution {
  private final Instance instance;
  private final int[] codes;
  private final Evaluation evaluation;
  private final BitSet written = new BitSet();

  /** Takes the array over. The outer evaluation gives the binders. */
  Execution(Instance instance, int[] codes, Evaluation outer) {
    this.instance = instance;
    this.codes = codes;
    this.evaluation = outer.in(codes);
  }

  /** False if a statement is blocked. Throws a {@link Failure} if one fails. */
  boolean run(List<Statement> block) {
    for (Statement statement : block) {
      if (!run(statement)) {
        return false;
      }
    }
    return true;
  }

  private boolean run(Statement statement) {
    if (statement instanceof Statement.Assign assign) {
      Storage storage = instance.storage(assign.target().variable());
      int cell = storage.cell(evaluation.values(assign.target().operands()));
      write(cell, storage.code(evaluation.value(assign.value())));
      return true;
    }
    if (statement instanceof Statement.If branch) {
      return run(evaluation.holds(branch.condition()) ? branch.then() : branch.otherwise());
    }
    if (statement instanceof Statement.Send send) {
      return send(send);
    }
    if (statement instanceof Statement.Receive receive) {
      return receive(receive);
    }
    if (statement instanceof Statement.Each each) {
      return each(each);
    }
    if (!evaluation.holds(((Statement.Assert) statement).condition())) {
      throw new Failure(statement.range(), "this assertion is false");
    }
    return true;
  }

  private boolean send(Statement.Send send) {
    List<Storage> fields = instance.storages(send.channel());
    List<Long> at = evaluation.values(send.indices());
    int length = evaluation.length(send.channel(), at);
    if (length == fields.get(0).capacity()) {
      return false;
    }
    List<Long> message = evaluation.values(send.message());
    for (int i = 0; i < fields.size(); i++) {
      Storage field = fields.get(i);
      int head = field.cell(at);
      codes[head + length] = field.code(message.get(i));
      written.set(head, head + field.capacity());
    }
    return true;
  }

  private boolean receive(Statement.Receive receive) {
    List<Storage> fields = instance.storages(receive.channel());
    List<Long> at = evaluation.values(receive.indices());
    if (evaluation.length(receive.channel(), at) == 0) {
      return false;
    }
    for (int i = 0; i < fields.size(); i++) {
      long value = fields.get(i).value(codes[fields.get(i).cell(at)]);
      Statement.Field field = receive.fields().get(i);
      if (field.equal().isPresent() && evaluation.value(field.equal().get()) != value) {
        return false;
      }
      field.binder().ifPresent(binder -> evaluation.bind(binder, value));
    }
    for (Storage field : fields) {
      int head = field.cell(at);
      for (int place = 0; place < field.capacity(); place++) {
        write(head + place, place + 1 < field.capacity() ? codes[head + place + 1] : Storage.EMPTY);
      }
    }
    return true;
  }

  private boolean each(Statement.Each each) {
    Domain domain = instance.domain(each.binder().type());
    int[] before = codes.clone();
    BitSet taken = new BitSet();
    boolean blocked = false;
    int clash = -1;
    for (long place = 0; place < domain.size(); place++) {
      Execution member = new Execution(instance, before.clone(), evaluation);
      member.evaluation.bind(each.binder(), domain.value(place));
      blocked |= !member.run(each.body());
      for (int cell : member.written.stream().toArray()) {
        if (taken.get(cell)
            && (instance.storageOf(cell).isQueue() || codes[cell] != member.codes[cell])) {
          clash = cell;
        }
        taken.set(cell);
        write(cell, member.codes[cell]);
      }
    }
    if (!blocked && clash >= 0) {
      Storage storage = instance.storageOf(clash);
      throw new Failure(
          each.range(),
          "two members of this 'each' "
              + (storage.isQueue() ? "use the queue " : "write different values to ")
              + storage.spell(storage.indicesOf(clash)));
    }
    return !blocked;
  }

  private void write(int cell, int code) {
    codes[cell] = code;
    written.set(cell);
  }
}
