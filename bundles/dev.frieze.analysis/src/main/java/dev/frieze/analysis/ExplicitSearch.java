package dev.frieze.analysis;

import dev.frieze.explore.canon.Anatomy;
import dev.frieze.explore.canon.Quotient;
import dev.frieze.explore.ctl.TemporalChecker;
import dev.frieze.explore.rules.Program;
import dev.frieze.explore.rules.RuleCursor;
import dev.frieze.explore.search.BreadthFirst;
import dev.frieze.explore.search.Findings;
import dev.frieze.explore.search.Lifting;
import dev.frieze.explore.search.Space;
import dev.frieze.explore.states.StateStore;
import dev.frieze.model.Budget;
import dev.frieze.model.ExploreOptions;
import dev.frieze.model.Generators;
import dev.frieze.model.Progress;
import dev.frieze.model.process.Expr;
import dev.frieze.model.process.Instance;
import dev.frieze.model.process.Interpreter;
import dev.frieze.model.process.Points;
import dev.frieze.model.process.Run;
import dev.frieze.model.process.StateInvariant;
import dev.frieze.model.process.TemporalProperty;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Decides invariants and properties by storing a state of each orbit. */
final class ExplicitSearch {
  private final Instance instance;
  private final Points points;
  private final ExploreOptions.Reduction reduction;
  private final Budget budget;
  private final InstanceReport report;

  ExplicitSearch(Instance instance, ExploreOptions.Reduction reduction, Budget budget) {
    this.instance = instance;
    this.points = new Points(instance);
    this.reduction = reduction;
    this.budget = budget;
    this.report = new InstanceReport(instance);
  }

  List<Result> decide(List<StateInvariant> invariants, List<TemporalProperty> properties) {
    List<Expr> observed = Observed.of(instance, invariants, properties);
    GroupChoice group = choose(observed);
    Quotient quotient =
        Quotient.of(Anatomy.of(points, group.generators()), group.mirrorsMoves(), budget);
    Space<RuleCursor> space =
        Space.of(points, Program.compile(points, observed), quotient, List.of(), budget);
    Findings findings = new BreadthFirst(space, observed.size(), budget).run(properties.isEmpty());
    Sightings seen =
        SearchReport.sightings(
            findings,
            invariants,
            path -> Shown.of(Lifting.run(instance, space, path)),
            findings
                .failure()
                .map(path -> Lifting.run(instance, space, path).extendedToFailure(observed)));
    invariants.forEach(invariant -> confirm(invariant, seen));
    List<Result> results = new ArrayList<>(report.safety(invariants, seen));
    results.addAll(
        InstanceReport.undecided(seen)
            .map(
                cause ->
                    properties.stream()
                        .map(property -> Result.unknown(property, cause, List.of()))
                        .toList())
            .orElseGet(
                () -> properties(properties, observed, group.generators(), findings.store())));
    Optional<String> name =
        Optional.of(SearchReport.group(group.name(), group.order()))
            .filter(text -> !group.isTrivial());
    results.add(
        SearchReport.counts(
            report,
            findings,
            seen,
            quotient,
            name,
            group.notes().stream().skip(1).map(GroupChoice.Note::text).toList(),
            group.notes().stream()
                .findFirst()
                .map(note -> new Evidence.Culprit(note.range(), note.text())),
            budget));
    return results;
  }

  /** A property that tells processes apart gets a smaller group, and leaves the others theirs. */
  private List<Result> properties(
      List<TemporalProperty> properties,
      List<Expr> observed,
      Generators main,
      StateStore reachable) {
    Map<Generators, TemporalChecker> checkers = new HashMap<>();
    List<Result> results = new ArrayList<>();
    for (TemporalProperty property : properties) {
      budget.report(new Progress.Started(property));
      results.add(
          Attempt.orElse(
              () -> {
                List<Expr> atoms = TemporalChecker.observed(instance.system(), List.of(property));
                GroupChoice group =
                    choose(Stream.concat(observed.stream(), atoms.stream()).toList());
                checkers.keySet().retainAll(List.of(main, group.generators()));
                TemporalChecker.Answer answer =
                    checkers
                        .computeIfAbsent(
                            group.generators(),
                            key ->
                                new TemporalChecker(
                                    points,
                                    key,
                                    group.mirrorsMoves(),
                                    properties,
                                    Optional.of(reachable).filter(store -> key.equals(main)),
                                    budget))
                        .decide(property);
                return report.property(
                    property, answer.counterexample(), answer.choices(), answer.vacuous());
              },
              cause -> Result.unknown(property, cause, List.of())));
    }
    return results;
  }

  private GroupChoice choose(List<Expr> observed) {
    return GroupChoice.of(instance, observed, false, reduction, budget);
  }

  private void confirm(StateInvariant invariant, Sightings seen) {
    Shown shown = seen.violations().get(invariant);
    if (shown != null && shown.evidence() instanceof Evidence.Counterexample found) {
      Run.confirm(
          new Interpreter(instance).value(invariant.condition(), found.run().last()) == 0,
          "breaks no invariant");
    }
  }
}
