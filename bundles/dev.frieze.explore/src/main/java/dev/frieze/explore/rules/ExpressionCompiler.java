package dev.frieze.explore.rules;

import dev.frieze.model.process.Binder;
import dev.frieze.model.process.Bounds;
import dev.frieze.model.process.Domain;
import dev.frieze.model.process.Expr;
import dev.frieze.model.process.Instance;
import dev.frieze.model.process.Operator;
import dev.frieze.model.process.Storage;
import java.util.List;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.GeneratorAdapter;

/** Compiles an expression to a {@code long} on the stack, and a condition to jumps. */
final class ExpressionCompiler {
  private final Instance instance;
  private final Code code;

  ExpressionCompiler(Instance instance, Code code) {
    this.instance = instance;
    this.code = code;
  }

  void value(Expr expression) {
    if (expression instanceof Expr.Constant || expression instanceof Expr.Param) {
      code.push(instance.constant(expression));
    } else if (expression instanceof Expr.Bound name) {
      code.load(name.binder());
    } else if (expression instanceof Expr.Read read) {
      read(instance.storage(read.variable()), read);
    } else if (expression instanceof Expr.Head head) {
      read(instance.storages(head.channel()).get(head.field()), head);
    } else if (expression instanceof Expr.Length length) {
      Storage queue = instance.storages(length.channel()).get(0);
      code.loadThis();
      cell(queue, length.operands());
      code.push(queue.capacity());
      code.call("length", "(II)I");
      code.visitInsn(Opcodes.I2L);
    } else if (expression instanceof Expr.Binary binary && binary.operator().isArithmetic()) {
      arithmetic(binary);
    } else if (expression instanceof Expr.Conditional choice) {
      choose(choice.condition(), () -> value(choice.then()), () -> value(choice.otherwise()));
    } else if (expression instanceof Expr.Quantified count
        && count.quantifier() == Expr.Quantifier.COUNT) {
      count(count.binder(), count.body(), true);
      code.visitInsn(Opcodes.I2L);
    } else if (expression instanceof Expr.Index index) {
      value(index.process());
    } else if (expression instanceof Expr.Neighbour neighbour) {
      value(neighbour.process());
      code.addLong(neighbour.step());
      code.push(instance.domain(neighbour.type()).size());
      code.callStatic("roundTheRing", "(JJ)J");
    } else if (expression instanceof Expr.Fit || expression instanceof Expr.Member) {
      fit(expression);
    } else {
      choose(expression, () -> code.push(1L), () -> code.push(0L));
    }
  }

  /** Jumps if the condition has the given truth value, and else goes on. */
  void jump(Expr condition, boolean when, Label target) {
    if (condition instanceof Expr.Not not) {
      jump(not.operand(), !when, target);
    } else if (condition instanceof Expr.Binary binary && binary.operator().isLogical()) {
      logical(binary, when, target);
    } else if (condition instanceof Expr.Binary binary) {
      comparison(binary, when, target);
    } else if (condition instanceof Expr.Quantified quantified) {
      quantified(quantified, when, target);
    } else {
      if (condition instanceof Expr.Deadlocked) {
        code.loadThis();
        code.call("deadlocked", "()Z");
      } else {
        value(condition);
        code.visitInsn(Opcodes.L2I);
      }
      code.ifZCmp(when ? GeneratorAdapter.NE : GeneratorAdapter.EQ, target);
    }
  }

  void choose(Expr condition, Runnable then, Runnable otherwise) {
    Label other = code.newLabel();
    Label end = code.newLabel();
    jump(condition, false, other);
    then.run();
    code.goTo(end);
    code.mark(other);
    otherwise.run();
    code.mark(end);
  }

  /** Pushes the number of a cell, or of a queue's head. */
  void cell(Storage storage, List<Expr> indices) {
    code.push(storage.base());
    for (int i = 0; i < indices.size(); i++) {
      value(indices.get(i));
      code.place(storage.extents().get(i));
      code.push(storage.stride(i));
      code.visitInsn(Opcodes.IMUL);
      code.visitInsn(Opcodes.IADD);
    }
  }

  /** Pushes the code that a value has in a storage. */
  void encoded(Expr value, Storage storage) {
    value(value);
    code.place(storage.values());
    code.addInt(storage.isQueue() ? 1 : 0);
  }

  private void read(Storage storage, Expr place) {
    cell(storage, place.operands());
    code.readCell();
    code.decode(storage.reserved(), storage.values().least());
  }

  private void fit(Expr fitOrMember) {
    value(fitOrMember.operands().get(0));
    if (Bounds.canFailItself(fitOrMember, instance)) {
      Domain domain = instance.domain(fitOrMember.type());
      code.push(domain.least());
      code.push(domain.most());
      code.push(domain.optional());
      code.callStatic("fit", "(JJJZ)J");
    }
  }

  private void arithmetic(Expr.Binary binary) {
    value(binary.left());
    value(binary.right());
    Operator operator = binary.operator();
    if (operator.divides()) {
      code.callStatic("divisor", "(J)J");
      String name = operator == Operator.DIVIDE ? "floorDiv" : "floorMod";
      code.visitMethodInsn(Opcodes.INVOKESTATIC, "java/lang/Math", name, "(JJ)J", false);
    } else {
      code.visitInsn(
          operator == Operator.PLUS
              ? Opcodes.LADD
              : operator == Operator.MINUS ? Opcodes.LSUB : Opcodes.LMUL);
    }
  }

  private void logical(Expr.Binary binary, boolean when, Label target) {
    boolean decidingLeft = binary.operator() == Operator.OR;
    boolean decided = binary.operator() != Operator.AND;
    Label end = code.newLabel();
    jump(binary.left(), decidingLeft, decided == when ? target : end);
    jump(binary.right(), when, target);
    code.mark(end);
  }

  private void comparison(Expr.Binary binary, boolean when, Label target) {
    int test =
        switch (binary.operator()) {
          case EQUAL -> when ? GeneratorAdapter.EQ : GeneratorAdapter.NE;
          case UNEQUAL -> when ? GeneratorAdapter.NE : GeneratorAdapter.EQ;
          case LESS -> when ? GeneratorAdapter.LT : GeneratorAdapter.GE;
          case AT_MOST -> when ? GeneratorAdapter.LE : GeneratorAdapter.GT;
          case GREATER -> when ? GeneratorAdapter.GT : GeneratorAdapter.LE;
          default -> when ? GeneratorAdapter.GE : GeneratorAdapter.LT;
        };
    value(binary.left());
    value(binary.right());
    code.visitInsn(Opcodes.LCMP);
    code.ifZCmp(test, target);
  }

  /** A body that cannot fail may stop at the first value that decides the quantifier. */
  private void quantified(Expr.Quantified quantified, boolean when, Label target) {
    boolean deciding = quantified.quantifier() == Expr.Quantifier.EXISTS;
    Binder binder = quantified.binder();
    if (Bounds.canFail(quantified.body(), instance)) {
      count(binder, quantified.body(), deciding);
      code.ifZCmp(deciding == when ? GeneratorAdapter.NE : GeneratorAdapter.EQ, target);
      return;
    }
    Label end = code.newLabel();
    code.forEach(
        binder,
        instance.domain(binder.type()),
        next -> jump(quantified.body(), deciding, deciding == when ? target : end));
    if (deciding != when) {
      code.goTo(target);
    }
    code.mark(end);
  }

  /** Pushes how many values give the body some truth value. */
  private void count(Binder binder, Expr body, boolean counted) {
    code.push(0);
    int count = code.keepInt();
    code.forEach(
        binder,
        instance.domain(binder.type()),
        next -> {
          jump(body, !counted, next);
          code.iinc(count, 1);
        });
    code.loadLocal(count);
  }
}
