package dev.frieze.symbolic.counters;

import static java.util.Objects.requireNonNull;

import dev.frieze.model.process.Binder;
import dev.frieze.model.process.Bounds;
import dev.frieze.model.process.Channel;
import dev.frieze.model.process.Domain;
import dev.frieze.model.process.Expr;
import dev.frieze.model.process.Instance;
import dev.frieze.model.process.Operator;
import dev.frieze.model.process.Storage;
import dev.frieze.model.process.Type;
import dev.frieze.symbolic.counters.Population.Group;
import dev.frieze.symbolic.local.Local;
import dev.frieze.symbolic.local.LocalStates;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Translates expressions. What depends on the members of a path alone becomes a constant. */
final class Values {
  /** About what the part of a quantifier takes that asks one group. */
  private static final int GROUP_BYTES = 64;

  private final Setting setting;
  private final Instance source;
  private final Vocabulary vocabulary;
  private long groups;

  /** A slot of some process. */
  record Slot(Binding owner, int number) {}

  Values(Setting setting) {
    this.setting = setting;
    source = setting.source();
    vocabulary = setting.vocabulary();
  }

  /** Any expression but an id of a counted family. */
  Expr of(Expr expression, Path path) {
    Type type = vocabulary.type(expression.type());
    if (expression instanceof Expr.Constant || expression instanceof Expr.Param) {
      return Forms.constant(source.constant(expression), type);
    }
    if (expression instanceof Expr.Bound name) {
      return path.bound().get(name.binder().slot()) instanceof Binding.Data data
          ? data.value()
          : free(name.binder());
    }
    if (expression instanceof Expr.Not not) {
      return Forms.not(of(not.operand(), path));
    }
    if (expression instanceof Expr.Binary binary) {
      return setting
          .countability()
          .settled(binary)
          .map(Forms::truth)
          .orElseGet(() -> binary(binary, path));
    }
    if (expression instanceof Expr.Conditional choice) {
      return branches(choice, path).expression(type, chosen -> of(chosen, path));
    }
    if (expression instanceof Expr.Quantified quantified) {
      return setting
          .crowd(quantified.binder().type())
          .map(crowd -> counted(quantified, crowd, path))
          .orElseGet(() -> quantified(quantified, path));
    }
    if (expression instanceof Expr.Fit || expression instanceof Expr.Member) {
      return fitted(expression, path);
    }
    if (expression instanceof Expr.Index || expression instanceof Expr.Neighbour) {
      return of(expression.operands().get(0), path);
    }
    return expression instanceof Expr.Deadlocked ? expression : read(expression, type, path);
  }

  /** For an index, a message or an assigned value, where the language itself checks the range. */
  Expr stored(Expr expression, Path path) {
    if (expression instanceof Expr.Fit fit && Bounds.canFailItself(fit, source)) {
      Expr operand = of(fit.operand(), path);
      if (!(operand instanceof Expr.Constant || operand instanceof Expr.Conditional)) {
        return new Expr.Fit(operand, vocabulary.type(fit.type()), Forms.NOWHERE);
      }
    }
    return of(expression, path);
  }

  List<Expr> stored(List<Expr> expressions, Path path) {
    return expressions.stream().map(expression -> stored(expression, path)).toList();
  }

  /** A binder that stays one in the program, unless it has a single value. */
  Expr free(Binder binder) {
    Domain domain = source.domain(binder.type());
    return domain.size() == 1
        ? Forms.constant(domain.value(0), vocabulary.type(binder.type()))
        : Forms.bound(vocabulary.binder(binder));
  }

  Path freeing(Binder binder, Path path) {
    return path.binding(binder, new Binding.Data(free(binder)));
  }

  /** Splits on the value of an expression. */
  Tree<Long> cases(Expr expression, Path path) {
    Expr value = of(expression, path);
    if (value instanceof Expr.Constant constant) {
      return Tree.of(constant.value());
    }
    setting.budget().permit(Bounds.of(expression, source).size() << 10);
    Function<Long, Expr> test = each -> Forms.equal(value, Forms.constant(each, value.type()));
    List<Long> possible =
        Bounds.of(expression, source)
            .values()
            .boxed()
            .filter(v -> !Forms.is(test.apply(v), 0))
            .toList();
    return possible.size() < (Forms.canFail(value) ? 2 : 1)
        ? Tree.among(possible, test, Tree.failed())
        : Tree.among(possible, test);
  }

  Tree<List<Long>> cases(List<Expr> expressions, Path path) {
    Tree<List<Long>> tree = Tree.of(List.of());
    for (Expr expression : expressions) {
      Tree<Long> last = cases(expression, path);
      tree =
          tree.then(first -> last.map(v -> Stream.concat(first.stream(), Stream.of(v)).toList()));
    }
    return tree;
  }

  /** Splits on the process that an id is. */
  Tree<Binding> process(Expr id, Path path) {
    if (id instanceof Expr.Bound name) {
      return Tree.of(requireNonNull(path.bound().get(name.binder().slot())))
          .then(
              b ->
                  b instanceof Binding.Held held
                      ? Population.namedBy(held.crowd(), held.holder(), path)
                      : Tree.of(b));
    }
    if (id instanceof Expr.Conditional choice) {
      return branches(choice, path).then(chosen -> process(chosen, path));
    }
    if (id instanceof Expr.Fit fit) {
      return process(fit.operand(), path)
          .then(
              process ->
                  process instanceof Binding.Nobody && !(fit.type() instanceof Type.Maybe)
                      ? Tree.failed()
                      : Tree.of(process));
    }
    if (id instanceof Expr.Constant) {
      return Tree.of(new Binding.Nobody());
    }
    Crowd crowd = setting.crowd(id.type()).orElseThrow();
    return cases(id.operands(), path)
        .then(at -> Population.namedBy(crowd, crowd.holder(storage(id).cell(at)), path));
  }

  /** Whether two processes, either of which may be none, are the same. */
  Expr same(Binding one, Binding other, Path path) {
    return one instanceof Binding.Held first && other instanceof Binding.Held second
        ? path.same(first.crowd(), first.holder(), second.holder())
        : Forms.truth(one.equals(other));
  }

  /** Splits on which slot of which process some indices of a local select. */
  Tree<Slot> slot(Local local, List<Expr> indices, Path path) {
    Tree<List<Long>> others = cases(local.others(indices), path);
    return process(indices.get(local.owner()), path)
        .then(owner -> others.map(at -> new Slot(owner, local.slot(at))));
  }

  private Tree<Expr> branches(Expr.Conditional choice, Path path) {
    return Tree.fork(
        of(choice.condition(), path),
        () -> Tree.of(choice.then()),
        () -> Tree.of(choice.otherwise()));
  }

  private Storage storage(Expr read) {
    if (read instanceof Expr.Head head) {
      return source.storages(head.channel()).get(head.field());
    }
    return read instanceof Expr.Length length
        ? source.storages(length.channel()).get(0)
        : source.storage(((Expr.Read) read).variable());
  }

  private Expr read(Expr read, Type type, Path path) {
    Optional<Local> local = setting.local(storage(read));
    if (local.isPresent()) {
      return slot(local.get(), read.operands(), path)
          .then(slot -> code(slot, path).map(code -> local.get().value(read, code)))
          .expression(type, value -> Forms.constant(value, type));
    }
    List<Expr> at = stored(read.operands(), path);
    if (at.stream().anyMatch(Forms::isFailure)) {
      return Forms.failure(type);
    }
    if (read instanceof Expr.Head head) {
      Channel channel = vocabulary.shared(head.channel()).orElseThrow();
      return new Expr.Head(channel, at, head.field(), Forms.NOWHERE);
    }
    return read instanceof Expr.Length length
        ? new Expr.Length(vocabulary.shared(length.channel()).orElseThrow(), at, Forms.NOWHERE)
        : new Expr.Read(
            vocabulary.shared(((Expr.Read) read).variable()).orElseThrow(), at, Forms.NOWHERE);
  }

  private static Tree<Integer> code(Slot slot, Path path) {
    if (slot.owner instanceof Binding.Held held) {
      LocalStates states = held.crowd().states();
      return held.crowd()
          .stateOf(held.holder())
          .map(s -> states.representative(s).get(slot.number));
    }
    Member member = path.members().get(((Binding.Known) slot.owner).member());
    return Tree.of(member.codes().get(slot.number));
  }

  private Expr fitted(Expr fit, Path path) {
    Expr operand = of(fit.operands().get(0), path);
    Domain given = Bounds.of(fit.operands().get(0), source);
    Domain wanted = source.domain(fit.type());
    Type type = vocabulary.type(fit.type());
    Expr none =
        given.optional()
            ? Forms.equal(operand, Forms.constant(Domain.NONE, operand.type()))
            : Forms.FALSE;
    Expr outside =
        Forms.is(none, 1)
            ? Forms.FALSE
            : Forms.or(
                beyond(given.least() < wanted.least(), Operator.LESS, operand, wanted.least()),
                beyond(given.most() > wanted.most(), Operator.GREATER, operand, wanted.most()));
    Expr misfit = wanted.optional() ? Forms.and(Forms.not(none), outside) : Forms.or(none, outside);
    return Forms.choose(misfit, Forms.failure(type), operand, type);
  }

  private static Expr beyond(boolean possible, Operator operator, Expr value, long bound) {
    return possible ? Forms.binary(operator, value, Forms.number(bound)) : Forms.FALSE;
  }

  private Expr binary(Expr.Binary binary, Path path) {
    Operator operator = binary.operator();
    if (binary.operands().stream().anyMatch(side -> setting.crowd(side.type()).isPresent())) {
      Tree<Binding> right = process(binary.right(), path);
      Expr same =
          process(binary.left(), path)
              .expression(
                  Type.Bool.TYPE,
                  one -> right.expression(Type.Bool.TYPE, other -> same(one, other, path)));
      return operator == Operator.EQUAL ? same : Forms.not(same);
    }
    Expr left = of(binary.left(), path);
    if (!operator.isLogical()) {
      return Forms.binary(operator, left, of(binary.right(), path));
    }
    if (operator == Operator.AND) {
      return Forms.is(left, 0) ? left : Forms.and(left, of(binary.right(), path));
    }
    Expr enough = operator == Operator.OR ? left : Forms.not(left);
    return Forms.is(enough, 1) ? enough : Forms.or(enough, of(binary.right(), path));
  }

  private Expr quantified(Expr.Quantified quantified, Path path) {
    Binder binder = quantified.binder();
    long size = source.domain(binder.type()).size();
    Expr body = size == 0 ? Forms.TRUE : of(quantified.body(), freeing(binder, path));
    if (size > 1 && !(body instanceof Expr.Constant)) {
      return new Expr.Quantified(
          quantified.quantifier(), vocabulary.binder(binder), body, Forms.NOWHERE);
    }
    return switch (quantified.quantifier()) {
      case FORALL -> body;
      case EXISTS -> size == 0 ? Forms.FALSE : body;
      case COUNT -> Forms.choose(body, Forms.number(size), Forms.number(0), Type.Whole.TYPE);
    };
  }

  /** Asks each group of processes once. Where the body can fail, no group may be skipped. */
  private Expr counted(Expr.Quantified quantified, Crowd crowd, Path path) {
    boolean all = quantified.quantifier() == Expr.Quantifier.FORALL;
    List<Expr> hits = new ArrayList<>();
    List<Expr> counts = new ArrayList<>();
    for (Group group : Population.all(crowd, quantified.binder().type(), path)) {
      setting.budget().permit(++groups * GROUP_BYTES);
      Expr body = of(quantified.body(), group.one().binding(quantified.binder()));
      Expr hit = Forms.and(group.present(), all ? Forms.not(body) : body);
      hits.add(hit);
      counts.add(
          group
              .size()
              .map(
                  size ->
                      Forms.choose(
                          Forms.canFail(body) || all ? hit : body,
                          size,
                          Forms.number(0),
                          Type.Whole.TYPE))
              .orElseGet(() -> Forms.one(hit)));
    }
    if (quantified.quantifier() == Expr.Quantifier.COUNT) {
      return Forms.sum(counts);
    }
    if (hits.stream().anyMatch(Forms::canFail)) {
      return Forms.binary(
          all ? Operator.EQUAL : Operator.UNEQUAL, Forms.sum(counts), Forms.number(0));
    }
    return all ? Forms.all(hits.stream().map(Forms::not).toList()) : Forms.any(hits);
  }
}
