package dev.frieze.explore.rules;

import dev.frieze.model.process.Channel;
import dev.frieze.model.process.Expr;
import dev.frieze.model.process.Instance;
import dev.frieze.model.process.Statement;
import dev.frieze.model.process.Storage;
import java.util.List;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;

/** Compiles a block, which jumps to a label where a queue blocks it. */
final class StatementCompiler {
  private static final Type BROADCAST = Type.getType(Broadcast.class);

  private final Instance instance;
  private final Code code;
  private final ExpressionCompiler expressions;
  private final Label blocked;
  private final int enclosingEaches;

  StatementCompiler(Instance instance, Code code, Label blocked, int enclosingEaches) {
    this.instance = instance;
    this.code = code;
    this.expressions = new ExpressionCompiler(instance, code);
    this.blocked = blocked;
    this.enclosingEaches = enclosingEaches;
  }

  void block(List<Statement> block) {
    for (Statement statement : block) {
      if (statement instanceof Statement.Assign assign) {
        Storage storage = instance.storage(assign.target().variable());
        code.loadThis();
        expressions.cell(storage, assign.target().operands());
        expressions.encoded(assign.value(), storage);
        code.call("write", "(II)V");
      } else if (statement instanceof Statement.If branch) {
        expressions.choose(
            branch.condition(), () -> block(branch.then()), () -> block(branch.otherwise()));
      } else if (statement instanceof Statement.Send send) {
        send(send);
      } else if (statement instanceof Statement.Receive receive) {
        receive(receive);
      } else if (statement instanceof Statement.Each each) {
        each(each);
      } else {
        expressions.value(((Statement.Assert) statement).condition());
        code.visitInsn(Opcodes.L2I);
        code.callStatic("require", "(Z)V");
      }
    }
  }

  /** The local variables that hold the head of a queue's first field, and the queue's length. */
  private record Queue(List<Storage> fields, int head, int length) {}

  private Queue queue(Channel channel, List<Expr> indices, boolean sending) {
    List<Storage> fields = instance.storages(channel);
    expressions.cell(fields.get(0), indices);
    int head = code.keepInt();
    code.loadThis();
    code.loadLocal(head);
    code.push(fields.get(0).capacity());
    code.call("length", "(II)I");
    int length = code.keepInt();
    code.loadLocal(length);
    code.push(sending ? fields.get(0).capacity() : 0);
    code.ifICmp(GeneratorAdapter.EQ, blocked);
    return new Queue(fields, head, length);
  }

  private void pushHead(Queue queue, int field) {
    code.loadLocal(queue.head());
    code.addInt(queue.fields().get(field).base() - queue.fields().get(0).base());
  }

  private void send(Statement.Send send) {
    Queue queue = queue(send.channel(), send.indices(), true);
    // A later field may read the queue, so all are evaluated before any is written.
    int[] message = new int[queue.fields().size()];
    for (int field = 0; field < message.length; field++) {
      expressions.encoded(send.message().get(field), queue.fields().get(field));
      message[field] = code.keepInt();
    }
    for (int field = 0; field < message.length; field++) {
      code.loadThis();
      pushHead(queue, field);
      code.loadLocal(queue.length());
      code.visitInsn(Opcodes.IADD);
      code.loadLocal(message[field]);
      code.call("write", "(II)V");
    }
    if (enclosingEaches > 0) {
      code.loadThis();
      pushHead(queue, 0);
      code.call("touch", "(I)V");
    }
  }

  private void receive(Statement.Receive receive) {
    Queue queue = queue(receive.channel(), receive.indices(), false);
    for (int field = 0; field < queue.fields().size(); field++) {
      Statement.Field asked = receive.fields().get(field);
      if (asked.equal().isPresent()) {
        pushField(queue, field);
        expressions.value(asked.equal().get());
        code.ifCmp(Type.LONG_TYPE, GeneratorAdapter.NE, blocked);
      }
      if (asked.binder().isPresent()) {
        pushField(queue, field);
        code.bind(asked.binder().get());
      }
    }
    for (int field = 0; field < queue.fields().size(); field++) {
      code.loadThis();
      pushHead(queue, field);
      code.loadLocal(queue.length());
      code.call(enclosingEaches > 0 ? "shiftByCells" : "shift", "(II)V");
    }
  }

  private void pushField(Queue queue, int field) {
    pushHead(queue, field);
    code.readCell();
    code.decode(queue.fields().get(field).reserved(), queue.fields().get(field).values().least());
  }

  private void each(Statement.Each each) {
    code.loadThis();
    code.push(enclosingEaches);
    code.call("broadcast", "(I)" + BROADCAST.getDescriptor());
    int broadcast = code.newLocal(BROADCAST);
    code.storeLocal(broadcast);
    code.forEach(
        each.binder(),
        instance.domain(each.binder().type()),
        next -> {
          Label memberBlocked = code.newLabel();
          new StatementCompiler(instance, code, memberBlocked, enclosingEaches + 1)
              .block(each.body());
          collect(broadcast, true);
          code.goTo(next);
          code.mark(memberBlocked);
          collect(broadcast, false);
        });
    code.loadLocal(broadcast);
    code.visitMethodInsn(
        Opcodes.INVOKEVIRTUAL, BROADCAST.getInternalName(), "commit", "()Z", false);
    code.ifZCmp(GeneratorAdapter.EQ, blocked);
  }

  private void collect(int broadcast, boolean completed) {
    code.loadLocal(broadcast);
    code.push(completed);
    code.visitMethodInsn(
        Opcodes.INVOKEVIRTUAL, BROADCAST.getInternalName(), "collect", "(Z)V", false);
  }
}
