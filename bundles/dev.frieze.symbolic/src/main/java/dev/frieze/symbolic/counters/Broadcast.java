package dev.frieze.symbolic.counters;

import static java.util.Objects.requireNonNull;

import dev.frieze.model.process.Binder;
import dev.frieze.model.process.Domain;
import dev.frieze.model.process.Expr;
import dev.frieze.model.process.Statement;
import dev.frieze.model.process.Type;
import dev.frieze.symbolic.counters.Population.Group;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Translates an {@code each} in parallel: every counter becomes the sum of those whose processes
 * the body takes to its state. The body runs once for each group of processes. What it does to
 * shared data, and its failures, are the members of an {@code each} of the program.
 */
final class Broadcast {
  private final Setting setting;
  private final Values values;
  private final Binder binder;
  private final boolean moves;
  private final Function<Path, Tree<Path>> body;
  private final List<List<Statement>> effects = new ArrayList<>();
  private final List<Statement.Assign> updates = new ArrayList<>();

  Broadcast(Setting setting, Values values, Statement.Each each, Function<Path, Tree<Path>> body) {
    this.setting = setting;
    this.values = values;
    this.binder = each.binder();
    this.moves = setting.countability().movesProcesses(each);
    this.body = body;
  }

  Tree<Path> from(Path path) {
    Optional<Crowd> crowd = setting.crowd(binder.type());
    if (crowd.isPresent()) {
      return Tree.after(
          Settling.withdraw(crowd.get(), path),
          among(crowd.get(), Settling.withdrawn(crowd.get(), path)));
    }
    Domain domain = setting.source().domain(binder.type());
    if (!moves && domain.size() > 0) {
      List<Statement> same =
          body.apply(values.freeing(binder, path)).statements(setting.vocabulary()::blocking);
      return Tree.after(
          List.of(new Statement.Each(setting.vocabulary().binder(binder), same, Forms.NOWHERE)),
          Tree.of(path));
    }
    Type type = setting.vocabulary().type(binder.type());
    return finished(
        changed(
            domain
                .values()
                .mapToObj(v -> path.binding(binder, new Binding.Data(Forms.constant(v, type))))
                .toList(),
            path));
  }

  private Tree<Path> among(Crowd crowd, Path path) {
    Tree<Path> members =
        changed(
            Population.known(crowd, binder.type(), path).stream()
                .map(g -> g.one().binding(binder))
                .toList(),
            path);
    int states = crowd.states().size();
    List<List<Expr>> inflows = Stream.<List<Expr>>generate(ArrayList::new).limit(states).toList();
    for (int state = 0; state < states; state++) {
      Group group = Population.counted(crowd, state, path);
      Tree<Integer> outcomes = outcomes(group, state);
      outcomes
          .leaves()
          .distinct()
          .forEach(target -> inflows.get(target).add(flow(group, outcomes, target)));
    }
    for (int state = 0; state < states; state++) {
      update(crowd.counter(state), Forms.sum(inflows.get(state)));
    }
    crowd.holders().forEach(holder -> update(crowd, holder, path));
    return finished(members);
  }

  /** What becomes of the path's own members, when the body runs from each of some starts. */
  private Tree<Path> changed(List<Path> starts, Path before) {
    Tree<Path> tree = Tree.of(before);
    for (Path start : starts) {
      Tree<List<Member>> outcomes =
          run(Forms.TRUE, start).map(Path::members).outcomes(before.members());
      tree = tree.then(path -> outcomes.map(members -> merged(path, before, members)));
      setting.budget().permit(tree.leaves().count() << 11);
    }
    return tree;
  }

  private static Path merged(Path path, Path before, List<Member> after) {
    Path merged = path;
    for (int member = 0; member < after.size(); member++) {
      List<Integer> codes = after.get(member).codes();
      for (int slot = 0; slot < codes.size(); slot++) {
        if (!codes.get(slot).equals(before.members().get(member).codes().get(slot))) {
          merged = merged.with(member, merged.members().get(member).with(slot, codes.get(slot)));
        }
      }
    }
    return merged;
  }

  /** The local states that the body takes a group to. */
  private Tree<Integer> outcomes(Group group, int state) {
    int member = ((Binding.Known) group.one().process()).member();
    Tree<Integer> ways =
        body.apply(group.one().binding(binder))
            .then(path -> Settling.stateOf(path.members().get(member)));
    note(group.present(), ways);
    return ways.outcomes(state);
  }

  private Tree<Path> run(Expr present, Path start) {
    Tree<Path> ways = body.apply(start);
    note(present, ways);
    return ways;
  }

  private void note(Expr present, Tree<?> ways) {
    List<Statement> effect = Forms.when(present, ways.statements(setting.vocabulary()::blocking));
    if (!effect.isEmpty()) {
      effects.add(effect);
    }
  }

  private static Expr flow(Group group, Tree<Integer> outcomes, int target) {
    Expr goes = outcomes.expression(Type.Bool.TYPE, state -> Forms.truth(state == target));
    return Forms.choose(
        Forms.canFail(goes) ? Forms.and(group.present(), goes) : goes,
        group.size().orElseThrow(),
        Forms.number(0),
        Type.Whole.TYPE);
  }

  /** Every holder has its own copy of a local state, so each one follows its process. */
  private void update(Crowd crowd, Holder holder, Path path) {
    Expr stranger = path.namesStranger(crowd, holder);
    Expr next = holder.state();
    for (int state = crowd.states().size() - 1; state >= 0 && !Forms.is(stranger, 0); state--) {
      Group group = Population.held(crowd, holder, stranger, state, path);
      Expr outcome = outcomes(group, state).expression(crowd.stateType(), crowd::state);
      if (!Forms.is(outcome, state)) {
        next = Forms.choose(group.present(), outcome, next, crowd.stateType());
      }
    }
    update(holder.state(), next);
  }

  private void update(Expr.Read target, Expr value) {
    if (!value.equals(target)) {
      updates.add(Forms.assign(target, value));
    }
  }

  private Tree<Path> finished(Tree<Path> members) {
    List<Statement> block = effects.isEmpty() ? inSequence().orElseGet(this::atOnce) : atOnce();
    return members.then(path -> Tree.after(block, Tree.of(path)));
  }

  /** The updates in an order in which none reads what an earlier one wrote, if there is one. */
  private Optional<List<Statement>> inSequence() {
    Map<Statement.Assign, Set<Expr>> waiting = new LinkedHashMap<>();
    updates.forEach(
        u ->
            waiting.put(
                u,
                u.value().walk().filter(Expr.Read.class::isInstance).collect(Collectors.toSet())));
    Map<Expr, Integer> readers = new HashMap<>();
    waiting.forEach(
        (u, reads) ->
            reads.stream()
                .filter(r -> !r.equals(u.target()))
                .forEach(r -> readers.merge(r, 1, Integer::sum)));
    List<Statement> sequence = new ArrayList<>();
    while (!waiting.isEmpty()) {
      Optional<Statement.Assign> free =
          waiting.keySet().stream()
              .filter(u -> readers.getOrDefault(u.target(), 0) == 0)
              .findFirst();
      if (free.isEmpty()) {
        return Optional.empty();
      }
      sequence.add(free.get());
      requireNonNull(waiting.remove(free.get()))
          .forEach(read -> readers.merge(read, -1, Integer::sum));
    }
    return Optional.of(sequence);
  }

  private List<Statement> atOnce() {
    List<List<Statement>> parts = new ArrayList<>(effects);
    updates.forEach(update -> parts.add(List.of(update)));
    if (parts.size() == 1) {
      return parts.get(0);
    }
    Binder part =
        new Binder("part", Forms.range(0, parts.size() - 1), binder.slot(), Forms.NOWHERE);
    List<Statement> cases = new ArrayList<>();
    for (int i = 0; i < parts.size(); i++) {
      cases.addAll(Forms.when(Forms.equal(Forms.bound(part), Forms.number(i)), parts.get(i)));
    }
    return List.of(new Statement.Each(part, cases, Forms.NOWHERE));
  }
}
