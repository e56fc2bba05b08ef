package dev.frieze.symbolic.counters;

import dev.frieze.model.Budget;
import dev.frieze.model.CounterOptions;
import dev.frieze.model.process.Binder;
import dev.frieze.model.process.Bounds;
import dev.frieze.model.process.Domain;
import dev.frieze.model.process.Expr;
import dev.frieze.model.process.Family;
import dev.frieze.model.process.Instance;
import dev.frieze.model.process.Operator;
import dev.frieze.model.process.Rule;
import dev.frieze.model.process.Statement;
import dev.frieze.model.process.Type;
import dev.frieze.model.process.Variable;
import dev.frieze.symbolic.local.LocalAnalysis;
import dev.frieze.symbolic.local.Locals;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Makes an {@code each} a series of steps, one member at a time, behind a flag. That is right for a
 * reset: each member reads and writes only its own part of what changes, and is done after one go,
 * so the members that the body would still change are those that have yet to run it. The statements
 * after the {@code each} are a last step, which waits for them.
 */
final class Serialising {
  /**
   * The diagram of a parallel update grows exponentially with the number of sums that it adds up
   * side by side. Up to this many, it is cheaper than the many small steps.
   */
  private static final int SUMS = 3;

  private final Instance model;
  private final Countability countability;
  private final Budget budget;

  Serialising(Instance model, Countability countability, Budget budget) {
    this.model = model;
    this.countability = countability;
    this.budget = budget;
  }

  /** The full names of the rules that are to be serialised. */
  Set<String> choose(CounterOptions options) {
    return model.system().rules().stream()
        .filter(
            rule ->
                options.each() != CounterOptions.Each.PARALLEL
                    && find(rule.body()).stream()
                        .mapToObj(place -> (Statement.Each) rule.body().get(place))
                        .anyMatch(
                            each ->
                                options.each() == CounterOptions.Each.SERIAL
                                    || analysis(each).targets(each, options.analyses()) > SUMS))
        .map(Rule::fullName)
        .collect(Collectors.toSet());
  }

  private LocalAnalysis analysis(Statement.Each each) {
    return new LocalAnalysis(
        new Locals(model, countability.familyOf(each.binder().type()).orElseThrow()), budget);
  }

  /** The place of the first {@code each} in a rule's block that may be serialised. */
  private OptionalInt find(List<Statement> block) {
    return IntStream.range(0, block.size())
        .filter(i -> block.get(i) instanceof Statement.Each each && isReset(each))
        .filter(i -> canWait(block.subList(0, i), block.subList(i, block.size())))
        .findFirst();
  }

  /** The rule up to its first reset, and then the rules that finish it. */
  List<Rule> split(Rule rule, Extension extension) {
    OptionalInt found = find(rule.body());
    if (found.isEmpty()) {
      return List.of(rule);
    }
    int place = found.getAsInt();
    Statement.Each each = (Statement.Each) rule.body().get(place);
    Expr.Read flag = extension.flag(rule.name() + "_busy", false);
    List<Statement> opening = new ArrayList<>(rule.body().subList(0, place));
    List<Statement> closing = new ArrayList<>(List.of(Forms.assign(flag, Forms.FALSE)));
    opening.add(Forms.assign(flag, Forms.TRUE));
    closing.addAll(rule.body().subList(place + 1, rule.body().size()));
    Map<Binder, Expr> recalled = new LinkedHashMap<>();
    for (Binder binder : rule.binders()) {
      if (uses(rule.body().subList(place, rule.body().size()), binder)) {
        Expr.Read saved = extension.memory(binder);
        opening.add(Forms.assign(saved, Forms.bound(binder)));
        closing.add(1, Forms.assign(saved, Forms.constant(Domain.NONE, saved.type())));
        recalled.put(
            binder, new Expr.Binary(Operator.EQUAL, Forms.bound(binder), saved, Forms.NOWHERE));
      }
    }
    Expr pending = changes(each.body());
    Expr done =
        new Expr.Not(
            new Expr.Quantified(Expr.Quantifier.EXISTS, each.binder(), pending, each.range()),
            each.range());
    List<Binder> needed = recalled.keySet().stream().filter(b -> uses(List.of(each), b)).toList();
    List<Rule> rules = new ArrayList<>(List.of(Extension.changed(rule, rule.guard(), opening)));
    rules.add(
        part(
            rule,
            "_member",
            each.binder(),
            needed,
            guard(flag, needed, recalled, pending),
            each.body()));
    List<Binder> parameters = rule.parameters().stream().filter(recalled::containsKey).toList();
    Expr guard = guard(flag, List.copyOf(recalled.keySet()), recalled, done);
    rules.addAll(split(part(rule, "_finish", rule.self(), parameters, guard, closing), extension));
    return rules;
  }

  private static Rule part(
      Rule rule,
      String suffix,
      Binder self,
      List<Binder> parameters,
      Expr guard,
      List<Statement> body) {
    Family family = ((Type.Id) self.type()).family();
    return new Rule(
        rule.name() + suffix,
        family,
        self,
        parameters,
        guard,
        OptionalInt.empty(),
        body,
        false,
        rule.range());
  }

  private static Expr guard(
      Expr flag, List<Binder> binders, Map<Binder, Expr> recalled, Expr last) {
    return Forms.and(
        Forms.and(flag, Forms.all(binders.stream().map(recalled::get).toList())), last);
  }

  private static boolean uses(List<Statement> block, Binder binder) {
    return Countability.parts(block)
        .anyMatch(part -> part instanceof Expr.Bound name && name.binder().equals(binder));
  }

  /** A rule that has begun cannot be blocked any more, and remembers only its own binders. */
  private static boolean canWait(List<Statement> before, List<Statement> rest) {
    return rest.stream()
            .flatMap(Statement::walk)
            .noneMatch(s -> s instanceof Statement.Send || s instanceof Statement.Receive)
        && before.stream()
            .filter(Statement.Receive.class::isInstance)
            .flatMap(receive -> ((Statement.Receive) receive).fields().stream())
            .flatMap(field -> field.binder().stream())
            .noneMatch(binder -> uses(rest, binder));
  }

  private boolean isReset(Statement.Each each) {
    List<Statement> statements = each.body().stream().flatMap(Statement::walk).toList();
    List<Variable> written =
        statements.stream()
            .filter(Statement.Assign.class::isInstance)
            .map(s -> ((Statement.Assign) s).target().variable())
            .toList();
    boolean independent =
        each.binder().type() instanceof Type.Id
            && countability.isId(each.binder().type())
            && statements.stream()
                .allMatch(s -> s instanceof Statement.Assign || s instanceof Statement.If)
            && Countability.parts(each.body())
                .allMatch(
                    part ->
                        !(part instanceof Expr.Read read && written.contains(read.variable()))
                            || Countability.position(part.operands(), each.binder()) >= 0);
    if (!independent || written.isEmpty()) {
      return false;
    }
    if (statements.stream().flatMap(Countability::reads).noneMatch(written::contains)
        && Set.copyOf(written).size() == written.size()) {
      return true;
    }
    return Countability.parts(each.body()).noneMatch(part -> Bounds.canFailItself(part, model))
        && analysis(each).alwaysEnds(each, changes(each.body()));
  }

  /**
   * Whether a block changes anything. Up to its first change it sees the state from which it began.
   */
  private static Expr changes(List<Statement> block) {
    return Forms.any(block.stream().map(Serialising::changes).toList());
  }

  private static Expr changes(Statement statement) {
    if (statement instanceof Statement.If branch) {
      return new Expr.Conditional(
          branch.condition(),
          changes(branch.then()),
          changes(branch.otherwise()),
          Type.Bool.TYPE,
          branch.range());
    }
    Statement.Assign assign = (Statement.Assign) statement;
    return new Expr.Binary(Operator.UNEQUAL, assign.target(), assign.value(), assign.range());
  }
}
