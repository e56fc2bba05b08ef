package dev.frieze.analysis.search;

import dev.frieze.analysis.Evidence;
import dev.frieze.analysis.Result;
import dev.frieze.analysis.wording.Sightings;
import dev.frieze.explore.ctl.TemporalChecker;
import dev.frieze.explore.rules.RuleCursor;
import dev.frieze.explore.search.BreadthFirst;
import dev.frieze.explore.search.Findings;
import dev.frieze.explore.search.Lifting;
import dev.frieze.explore.search.Sighting;
import dev.frieze.explore.search.Space;
import dev.frieze.model.ExploreOptions.Reduction;
import dev.frieze.model.Generators;
import dev.frieze.model.process.TemporalProperty;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Decides invariants and properties by storing a state of each orbit. */
final class ExplicitExploration {
  private final Inquiry inquiry;
  private final Reduction reduction;
  private final GroupChoice group;
  private final Space<RuleCursor> space;
  private final Findings findings;
  private final Map<Generators, TemporalChecker> checkers = new HashMap<>();

  private ExplicitExploration(Inquiry inquiry, Reduction reduction) {
    this.inquiry = inquiry;
    this.reduction = reduction;
    group = inquiry.group(List.of(), reduction);
    space = group.space(inquiry.points, inquiry.observed, inquiry.budget);
    findings =
        new BreadthFirst(space, inquiry.observed.size(), inquiry.budget)
            .run(inquiry.properties.isEmpty());
  }

  static List<Result> decide(Inquiry inquiry, Reduction reduction) {
    return new ExplicitExploration(inquiry, reduction).results();
  }

  private List<Result> results() {
    Sightings seen =
        inquiry.confirmed(
            findings
                .sights()
                .map(path -> new Sighting(Lifting.run(inquiry.instance, space, path), true)));
    List<Result> results = inquiry.verdicts(seen, this::decide);
    List<GroupChoice.Note> notes = group.notes();
    results.add(
        new SearchReport(findings, space.quotient(), group.title(), inquiry.budget)
            .result(
                inquiry.report,
                seen,
                notes.stream().skip(1).map(GroupChoice.Note::text).toList(),
                notes.stream()
                    .findFirst()
                    .map(note -> new Evidence.Culprit(note.range(), note.text()))));
    return results;
  }

  /** A property that tells processes apart gets a smaller group, and leaves the others theirs. */
  private Result decide(TemporalProperty property) {
    GroupChoice own =
        inquiry.group(
            TemporalChecker.observed(inquiry.instance.system(), List.of(property)), reduction);
    checkers.keySet().retainAll(List.of(group.generators(), own.generators()));
    TemporalChecker.Answer answer =
        checkers.computeIfAbsent(own.generators(), unseen -> checker(own)).decide(property);
    return inquiry.report.property(
        property, answer.counterexample(), answer.choices(), answer.vacuous());
  }

  private TemporalChecker checker(GroupChoice own) {
    return new TemporalChecker(
        inquiry.points,
        own.generators(),
        own.mirrorsMoves(),
        inquiry.properties,
        Optional.of(findings.store()).filter(store -> own.generators().equals(group.generators())),
        inquiry.budget);
  }
}
