package dev.frieze.explore.rules;

import dev.frieze.explore.states.Packing;
import dev.frieze.model.Exhausted;
import dev.frieze.model.Verdict;
import dev.frieze.model.process.Binder;
import dev.frieze.model.process.Domain;
import dev.frieze.model.process.Expr;
import dev.frieze.model.process.Instance;
import dev.frieze.model.process.Points;
import dev.frieze.model.process.Rule;
import java.util.Arrays;
import java.util.List;
import org.objectweb.asm.ClassTooLargeException;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodTooLargeException;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;

/** Generates a {@link RuleCursor}, with a method for each rule and each observed expression. */
final class ClassCompiler {
  private static final String STEPS = Type.getDescriptor(Steps.class);

  /** Up to so many rules, trying all is quicker than asking the {@link RuleIndex}. */
  private static final int FEW_RULES = 24;

  /** One switch has at most so many cases, since a method has a size limit. */
  private static final int GROUP = 256;

  private final Points points;
  private final Instance instance;
  private final ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_FRAMES);

  ClassCompiler(Points points) {
    this.points = points;
    this.instance = points.instance();
  }

  byte[] compile(List<Expr> observed) {
    writer.visit(
        Opcodes.V17, Opcodes.ACC_FINAL | Opcodes.ACC_SUPER, Code.GENERATED, null, Code.BASE, null);
    constructor();
    List<Rule> rules = instance.system().rules();
    for (int rule = 0; rule < rules.size(); rule++) {
      Code code = new Code(writer, "rule" + rule, "(" + STEPS + ")V");
      loops(code, rules.get(rule), rule, 0);
      code.finish();
    }
    if (rules.size() <= FEW_RULES) {
      callEach(rules.size());
    }
    for (int i = 0; i < observed.size(); i++) {
      Code code = new Code(writer, "observed" + i, "()J");
      new ExpressionCompiler(instance, code).value(observed.get(i));
      code.finish();
    }
    dispatch("expand", STEPS, "V", "rule", rules.size());
    dispatch("value", "", "J", "observed", observed.size());
    try {
      return writer.toByteArray();
    } catch (MethodTooLargeException | ClassTooLargeException tooLarge) {
      throw new Exhausted(
          Verdict.Unknown.BOUND,
          "a rule or a claim is too large to compile, or there are too many; split it");
    }
  }

  private void callEach(int rules) {
    Code code = new Code(writer, "expandAll", "(" + STEPS + ")V");
    for (int rule = 0; rule < rules; rule++) {
      code.loadThis();
      code.loadArg(0);
      code.call("rule" + rule, "(" + STEPS + ")V");
    }
    code.finish();
  }

  private void constructor() {
    String descriptor =
        "(" + Type.getDescriptor(Program.class) + Type.getDescriptor(Packing.class) + ")V";
    Code code = new Code(writer, "<init>", descriptor);
    code.loadThis();
    code.loadArgs();
    code.visitMethodInsn(Opcodes.INVOKESPECIAL, Code.BASE, "<init>", descriptor, false);
    code.finish();
  }

  /** A method that passes its further arguments to the numbered method that its first one names. */
  private void dispatch(String name, String arguments, String result, String prefix, int count) {
    String outer = "(I" + arguments + ")" + result;
    String inner = "(" + arguments + ")" + result;
    int groups = (count + GROUP - 1) / GROUP;
    for (int group = 0; group < groups; group++) {
      Code code = new Code(writer, name + group, outer);
      code.loadThis();
      code.loadArgs(1, code.getArgumentTypes().length - 1);
      code.loadArg(0);
      callByNumber(code, prefix, inner, group * GROUP, Math.min(count, (group + 1) * GROUP));
    }
    Code code = new Code(writer, name, outer);
    code.loadThis();
    code.loadArgs();
    code.loadArg(0);
    code.push(GROUP);
    code.visitInsn(Opcodes.IDIV);
    callByNumber(code, name, outer, 0, groups);
  }

  /** Ends a method with a call of the one whose number is on the stack, above its arguments. */
  private static void callByNumber(Code code, String prefix, String descriptor, int from, int to) {
    Label[] cases = new Label[to - from];
    Arrays.setAll(cases, i -> code.newLabel());
    Label otherwise = code.newLabel();
    if (from < to) {
      code.visitTableSwitchInsn(from, to - 1, otherwise, cases);
    }
    for (int number = from; number < to; number++) {
      code.mark(cases[number - from]);
      code.call(prefix + number, descriptor);
      code.returnValue();
    }
    code.mark(otherwise);
    code.throwException(Type.getType(IndexOutOfBoundsException.class), prefix);
    code.endMethod();
  }

  private void loops(Code code, Rule rule, int number, int depth) {
    if (depth == rule.binders().size()) {
      attempt(code, rule, number);
      return;
    }
    Binder binder = rule.binders().get(depth);
    Domain domain = instance.domain(binder.type());
    code.forEach(
        binder,
        domain,
        next -> {
          if (mayMirror(rule.binders().subList(0, depth + 1))) {
            code.loadThis();
            code.push((int) rule.binders().stream().limit(depth).filter(this::isPoint).count());
            code.load(binder);
            code.place(domain);
            code.addInt(points.first(binder.type()));
            code.call("mirrors", "(II)Z");
            code.ifZCmp(GeneratorAdapter.NE, next);
          }
          loops(code, rule, number, depth + 1);
        });
  }

  /**
   * The cursor must know every point that the binders so far name, and it keeps no optional one.
   */
  private boolean mayMirror(List<Binder> binders) {
    return isPoint(binders.get(binders.size() - 1))
        && binders.stream().noneMatch(binder -> instance.domain(binder.type()).optional());
  }

  private boolean isPoint(Binder binder) {
    return points.first(binder.type()) >= 0;
  }

  private void attempt(Code code, Rule rule, int number) {
    Label start = code.newLabel();
    Label done = code.newLabel();
    Label failed = code.newLabel();
    Label blocked = code.newLabel();
    Label end = code.newLabel();
    code.visitTryCatchBlock(start, done, failed, Type.getInternalName(Fault.class));
    code.mark(start);
    new ExpressionCompiler(instance, code).jump(rule.guard(), false, end);
    new StatementCompiler(instance, code, blocked, 0).block(rule.body());
    code.mark(done);
    report(code, rule, number, "take");
    code.goTo(end);
    code.mark(failed);
    code.pop();
    report(code, rule, number, "fail");
    code.mark(blocked);
    code.loadThis();
    code.push(0);
    code.call("undo", "(I)V");
    code.mark(end);
  }

  private static void report(Code code, Rule rule, int number, String how) {
    for (int i = 0; i < rule.binders().size(); i++) {
      code.loadField("arguments", "[J");
      code.push(i);
      code.load(rule.binders().get(i));
      code.arrayStore(Type.LONG_TYPE);
    }
    code.loadThis();
    code.loadArg(0);
    code.push(number);
    code.call(how, "(" + STEPS + "I)V");
  }
}
