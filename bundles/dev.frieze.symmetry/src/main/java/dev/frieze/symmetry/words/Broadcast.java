package dev.frieze.symmetry.words;

import dev.frieze.model.process.Statement;
import dev.frieze.symmetry.words.logic.Term;
import dev.frieze.symmetry.words.logic.Terms;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Merges what the members of an {@code each} do. One symbolic member stands for all positions. */
final class Broadcast {
  private final Context context;
  private final Terms terms;
  private final List<Effects> constants = new ArrayList<>();
  private final Optional<Effects> generic;
  private final int member;

  private Broadcast(Statement.Each each, Effects outer, Context context, int member) {
    this.context = context;
    this.terms = context.terms();
    this.member = member;
    Function<Term, Effects> body =
        value -> {
          context.bind(each.binder(), value);
          return outer.fork(each.body());
        };
    context.constants(each.binder()).forEach(value -> constants.add(body.apply(value)));
    generic =
        Optional.of(context.positions().id(member))
            .filter(id -> context.isPosition(each.binder()))
            .map(body);
  }

  static Effects run(Statement.Each each, Effects outer, Context context) {
    return context
        .positions()
        .with(member -> new Broadcast(each, outer, context, member).mergeInto(outer));
  }

  private Effects mergeInto(Effects outer) {
    outer.stop(some(effects -> effects.is(Effects.FAILED)), Effects.FAILED);
    outer.stop(some(effects -> effects.is(Effects.BLOCKED)), Effects.BLOCKED);
    for (int field = 0; field < outer.store().size(); field++) {
      Term clash =
          writesOnlyItsOwn(field) ? copy(field, outer.store()) : merge(field, outer.store());
      boolean shared = context.layout().fields().get(field).isShared();
      outer.stop(shared ? clash : context.positions().somewhere(clash), Effects.FAILED);
    }
    return outer;
  }

  private boolean writesOnlyItsOwn(int field) {
    Term others = terms.not(context.positions().id(member));
    return constants.isEmpty()
        && generic.filter(one -> terms.and(others, one.store().written(field)).is(0)).isPresent();
  }

  /** Returns the condition of a clash, which is false. */
  private Term copy(int field, Store store) {
    Store own = generic.orElseThrow().store();
    store.write(
        field,
        terms.rename(own.written(field), member, Positions.HERE),
        terms.rename(own.value(field), member, Positions.HERE));
    return terms.of(false);
  }

  /** Values are merged bit by bit: members clash where one sets a bit and one clears it. */
  private Term merge(int number, Store store) {
    Field field = context.layout().fields().get(number);
    Function<Effects, Term> writes = effects -> effects.store().written(number);
    Term clash =
        field.kind() == Field.Kind.LENGTH ? terms.equal(count(writes, 2), 2) : terms.of(false);
    Term merged = terms.of(0);
    for (int bit = 1; bit < field.arity(); bit *= 2) {
      long mask = bit;
      Function<Effects, Term> has =
          effects -> terms.map(effects.store().value(number), value -> Long.signum(value & mask));
      Term set = some(effects -> terms.and(writes.apply(effects), has.apply(effects)));
      Term clear = some(effects -> terms.and(writes.apply(effects), terms.not(has.apply(effects))));
      clash = terms.or(clash, terms.and(set, clear));
      merged =
          terms.apply(merged, set, (low, one) -> Math.min(low + one * mask, field.arity() - 1));
    }
    store.write(number, some(writes), merged);
    return clash;
  }

  private Term some(Function<Effects, Term> condition) {
    return count(condition, 1);
  }

  private Term count(Function<Effects, Term> condition, int cap) {
    return Stream.concat(
            constants.stream().map(condition),
            generic.stream().map(one -> terms.sum(member, condition.apply(one), cap)))
        .reduce(
            terms.of(0), (one, other) -> terms.apply(one, other, (a, b) -> Math.min(a + b, cap)));
  }
}
