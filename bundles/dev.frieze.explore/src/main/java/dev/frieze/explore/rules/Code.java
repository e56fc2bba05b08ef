package dev.frieze.explore.rules;

import dev.frieze.model.process.Binder;
import dev.frieze.model.process.Domain;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;

/** The body of one generated method, and the local variables that hold its binders. */
final class Code extends GeneratorAdapter {
  static final String BASE = Type.getInternalName(RuleCursor.class);
  static final String GENERATED = BASE + "Compiled";

  private final Map<Integer, Integer> binders = new HashMap<>();

  Code(ClassVisitor owner, String name, String descriptor) {
    super(
        Opcodes.ASM9,
        owner.visitMethod(Opcodes.ACC_PUBLIC, name, descriptor, null, null),
        Opcodes.ACC_PUBLIC,
        name,
        descriptor);
  }

  /** Calls a method of the cursor, which lies under the arguments on the stack. */
  void call(String name, String descriptor) {
    visitMethodInsn(Opcodes.INVOKEVIRTUAL, GENERATED, name, descriptor, false);
  }

  void callStatic(String name, String descriptor) {
    visitMethodInsn(Opcodes.INVOKESTATIC, BASE, name, descriptor, false);
  }

  void loadField(String name, String descriptor) {
    loadThis();
    visitFieldInsn(Opcodes.GETFIELD, BASE, name, descriptor);
  }

  /** Replaces a cell on the stack by its code. */
  void readCell() {
    loadField("codes", "[I");
    swap();
    arrayLoad(Type.INT_TYPE);
  }

  void addInt(int number) {
    push(number);
    visitInsn(Opcodes.IADD);
  }

  void addLong(long number) {
    push(number);
    visitInsn(Opcodes.LADD);
  }

  /** Moves the int on the stack to a new local variable. */
  int keepInt() {
    int local = newLocal(Type.INT_TYPE);
    storeLocal(local);
    return local;
  }

  /** Takes the binder's value from the stack. */
  void bind(Binder binder) {
    int local = newLocal(Type.LONG_TYPE);
    storeLocal(local);
    binders.put(binder.slot(), local);
  }

  void unbind(Binder binder) {
    binders.remove(binder.slot());
  }

  void load(Binder binder) {
    Integer local = binders.get(binder.slot());
    if (local == null) {
      loadField("bound", "[J");
      push(binder.slot());
      arrayLoad(Type.LONG_TYPE);
    } else {
      loadLocal(local);
    }
  }

  /** Replaces a code on the stack by the value that it stands for. */
  void decode(int reserved, long least) {
    if (reserved == 0) {
      visitInsn(Opcodes.I2L);
      addLong(least);
    } else {
      push(reserved);
      push(least);
      callStatic("decode", "(IIJ)J");
    }
  }

  /** Replaces a value on the stack by its place in a domain. */
  void place(Domain domain) {
    if (domain.optional()) {
      push(domain.least());
      callStatic("place", "(JJ)I");
    } else {
      visitInsn(Opcodes.L2I);
      addInt((int) -domain.least());
    }
  }

  /** Runs a body for each value of a binder. The body gets the label of the next round. */
  void forEach(Binder binder, Domain domain, Consumer<Label> body) {
    Label next = newLabel();
    Label end = newLabel();
    push(0);
    int place = keepInt();
    Label test = mark();
    loadLocal(place);
    push((int) domain.size());
    ifICmp(GE, end);
    loadLocal(place);
    decode(domain.optional() ? 1 : 0, domain.least());
    bind(binder);
    body.accept(next);
    unbind(binder);
    mark(next);
    iinc(place, 1);
    goTo(test);
    mark(end);
  }

  void finish() {
    returnValue();
    endMethod();
  }
}
