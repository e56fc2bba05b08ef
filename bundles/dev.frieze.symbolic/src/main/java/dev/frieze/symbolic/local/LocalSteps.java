package dev.frieze.symbolic.local;

import dev.frieze.model.Budget;
import dev.frieze.model.process.Binder;
import dev.frieze.model.process.Bounds;
import dev.frieze.model.process.Domain;
import dev.frieze.model.process.Expr;
import dev.frieze.model.process.ProcessSystem;
import dev.frieze.model.process.Rule;
import dev.frieze.model.process.StateInvariant;
import dev.frieze.model.process.Statement;
import dev.frieze.model.process.Storage;
import dev.frieze.model.process.TemporalProperty;
import dev.frieze.model.process.Type;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntToLongFunction;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What the steps of a system can do to one process, in whichever role: as the one that takes the
 * step, as an argument, as a member of an {@code each}, or as the holder of an id.
 */
final class LocalSteps {
  /** A guard and a block, for any values of the binders. Claims are guards without a block. */
  private record Step(List<Binder> binders, Expr guard, List<Statement> block) {}

  /** The ends of all steps from one local state, and the slots that they use. */
  record Outcomes(Set<Probe> ends, BitSet used) {}

  private final Locals locals;
  private final Estimates estimates;
  private final Budget budget;
  private final List<Step> steps = new ArrayList<>();
  private final Set<Statement> pauses = Collections.newSetFromMap(new IdentityHashMap<>());
  private BitSet tracked = new BitSet();
  private Set<Probe> ends = new LinkedHashSet<>();

  LocalSteps(Locals locals, List<Local> ranking, List<Rule> rules, Budget budget) {
    this.locals = locals;
    this.estimates = new Estimates(locals, ranking);
    this.budget = budget;
    for (Rule rule : rules) {
      steps.add(new Step(rule.binders(), rule.guard(), rule.body()));
      findPauses(rule, rule.body(), List.of());
    }
    ProcessSystem system = locals.instance().system();
    system.fairness().forEach(fair -> observe(fair.binders(), fair.condition()));
    system.claims(StateInvariant.class).forEach(claim -> observe(List.of(), claim.condition()));
    system
        .claims(TemporalProperty.class)
        .forEach(claim -> claim.formula().forEachAtom(this::observe));
  }

  /** An unknown value that goes into a tracked slot is each of its values in turn. */
  Outcomes from(List<Integer> codes, BitSet slots) {
    tracked = slots;
    ends = new LinkedHashSet<>();
    for (Step step : steps) {
      start(step, 0, new Probe(codes, new BitSet(), Map.of()));
    }
    return new Outcomes(ends, estimates.takeUsed());
  }

  /** The ends of one block, which are all that its binder's member can become. */
  Set<Probe> after(List<Statement> block, Probe start, BitSet slots) {
    tracked = slots;
    return run(block, Set.of(start));
  }

  private void observe(List<Binder> binders, Expr condition) {
    steps.add(new Step(binders, condition, List.of()));
  }

  /**
   * After an {@code each}, counted processes are in counters again. Where the rest of the rule
   * looks at them, that is a local state too, from which the rest is a step.
   */
  private void findPauses(Rule rule, List<Statement> block, List<Statement> after) {
    for (int i = 0; i < block.size(); i++) {
      List<Statement> rest = Stream.concat(block.stream().skip(i + 1L), after.stream()).toList();
      if (block.get(i) instanceof Statement.If branch) {
        findPauses(rule, branch.then(), rest);
        findPauses(rule, branch.otherwise(), rest);
      } else if (block.get(i) instanceof Statement.Each each
          && locals.isMember(each.binder().type())
          && rest.stream().flatMap(Statement::walk).anyMatch(s -> concernsOthers(s, rule))) {
        pauses.add(each);
        steps.add(
            new Step(rule.binders(), new Expr.Constant(1, Type.Bool.TYPE, each.range()), rest));
      }
    }
  }

  private boolean concernsOthers(Statement statement, Rule rule) {
    Predicate<Expr> other =
        part ->
            locals.isMember(part.type())
                && !(part instanceof Expr.Bound name && rule.binders().contains(name.binder()));
    return statement.operands().stream().flatMap(Expr::walk).anyMatch(other);
  }

  private void start(Step step, int binder, Probe probe) {
    if (binder < step.binders.size()) {
      for (long value : estimates.cases(step.binders.get(binder))) {
        start(step, binder + 1, probe.binding(step.binders.get(binder), value));
      }
    } else if (may(estimates.value(step.guard, probe), 1) && !step.block.isEmpty()) {
      run(step.block, Set.of(probe)).forEach(this::end);
    }
    budget.check();
  }

  private void end(Probe probe) {
    ends.add(new Probe(probe.codes(), probe.assigned(), Map.of()));
  }

  private Set<Probe> run(List<Statement> block, Set<Probe> starts) {
    Set<Probe> probes = starts;
    for (Statement statement : block) {
      Set<Probe> next = new LinkedHashSet<>();
      for (Probe probe : probes) {
        run(statement, probe, next);
        LocalAnalysis.limit(next.size(), locals, budget);
      }
      probes = next;
    }
    return probes;
  }

  private void run(Statement statement, Probe probe, Set<Probe> next) {
    if (statement instanceof Statement.Assign assign) {
      assign(assign, probe, next);
    } else if (statement instanceof Statement.If branch) {
      long condition = estimates.value(branch.condition(), probe);
      next.addAll(run(branch.then(), may(condition, 1) ? Set.of(probe) : Set.of()));
      next.addAll(run(branch.otherwise(), may(condition, 0) ? Set.of(probe) : Set.of()));
    } else if (statement instanceof Statement.Each each) {
      next.addAll(each(each, probe));
    } else if (statement instanceof Statement.Send send) {
      send(send, probe, next);
    } else if (statement instanceof Statement.Receive receive) {
      receive(receive, probe, next);
    } else if (may(estimates.value(statement.operands().get(0), probe), 1)) {
      next.add(probe);
    }
  }

  private void assign(Statement.Assign assign, Probe probe, Set<Probe> next) {
    Optional<Local> local = locals.readBy(assign.target());
    for (int slot : slots(local, assign.target().operands(), probe, next)) {
      Storage storage = local.orElseThrow().storage();
      for (long value : values(assign.value(), storage, slot, probe)) {
        next.add(
            probe.with(slot, value == Estimates.UNKNOWN ? Probe.UNKNOWN : storage.code(value)));
      }
    }
    estimates.value(assign.value(), probe);
  }

  private void send(Statement.Send send, Probe probe, Set<Probe> next) {
    Optional<Local> local = locals.of(send.channel());
    send.message().forEach(field -> estimates.value(field, probe));
    for (int slot : slots(local, send.indices(), probe, next)) {
      Mailbox mailbox = local.orElseThrow().mailbox();
      int code = estimates.code(slot, probe);
      if (code == Probe.UNKNOWN) {
        next.add(probe);
      } else if (mailbox.length(code) < mailbox.capacity()) {
        List<List<Long>> fields =
            IntStream.range(0, send.message().size())
                .mapToObj(i -> values(send.message().get(i), mailbox.fields().get(i), slot, probe))
                .toList();
        Domain.choices(fields)
            .forEach(message -> next.add(probe.with(slot, mailbox.appended(code, message))));
      }
    }
  }

  private void receive(Statement.Receive receive, Probe probe, Set<Probe> next) {
    Optional<Local> local = locals.of(receive.channel());
    Set<Probe> elsewhere = new HashSet<>();
    for (int slot : slots(local, receive.indices(), probe, elsewhere)) {
      Mailbox mailbox = local.orElseThrow().mailbox();
      int code = estimates.code(slot, probe);
      if (code == Probe.UNKNOWN) {
        elsewhere.add(probe);
      } else if (code != 0) {
        matched(receive, probe, field -> mailbox.head(code, field))
            .ifPresent(bound -> next.add(bound.with(slot, mailbox.tail(code))));
      }
    }
    if (!elsewhere.isEmpty()) {
      matched(receive, probe, field -> Estimates.UNKNOWN).ifPresent(next::add);
    }
  }

  private Optional<Probe> matched(Statement.Receive receive, Probe start, IntToLongFunction head) {
    Probe probe = start;
    for (int i = 0; i < receive.fields().size(); i++) {
      Statement.Field field = receive.fields().get(i);
      long value = head.applyAsLong(i);
      if (field.equal().isPresent()
          && !may(estimates.value(field.equal().get(), probe), value)
          && value != Estimates.UNKNOWN) {
        return Optional.empty();
      }
      probe = field.binder().isPresent() ? probe.binding(field.binder().get(), value) : probe;
    }
    return Optional.of(probe);
  }

  private Set<Probe> each(Statement.Each each, Probe before) {
    Set<Probe> merged = Set.of(before);
    boolean members = each.binder().type().present() instanceof Type.Id;
    for (long value :
        members
            ? estimates.cases(each.binder())
            : locals.instance().domain(each.binder().type()).values().toArray()) {
      Set<Probe> more = new LinkedHashSet<>();
      for (Probe member : run(each.body(), Set.of(before.binding(each.binder(), value)))) {
        merged.forEach(probe -> more.add(probe.merged(before, member)));
        LocalAnalysis.limit(more.size(), locals, budget);
      }
      merged = more;
    }
    if (pauses.contains(each)) {
      merged.forEach(this::end);
    }
    return merged;
  }

  /** The focus's slots that a statement may change. If it may change none, the probe goes on. */
  private List<Integer> slots(
      Optional<Local> local, List<Expr> indices, Probe probe, Set<Probe> unchanged) {
    if (local.isEmpty()) {
      indices.forEach(index -> estimates.value(index, probe));
      unchanged.add(probe);
      return List.of();
    }
    Estimates.Reach reach = estimates.reach(local.get(), indices, probe);
    if (!reach.sure()) {
      unchanged.add(probe);
    }
    return reach.slots();
  }

  private List<Long> values(Expr expression, Storage storage, int slot, Probe probe) {
    long value = estimates.value(expression, probe);
    if (value != Estimates.UNKNOWN || !tracked.get(slot)) {
      return value == Estimates.FAILS ? List.of() : List.of(value);
    }
    Domain bounds = Bounds.of(expression, locals.instance());
    LocalAnalysis.limit(bounds.size(), locals, budget);
    return bounds.values().filter(storage.values()::contains).boxed().toList();
  }

  private static boolean may(long value, long wanted) {
    return value == wanted || value == Estimates.UNKNOWN;
  }
}
