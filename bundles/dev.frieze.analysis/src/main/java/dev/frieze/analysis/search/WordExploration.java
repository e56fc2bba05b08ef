package dev.frieze.analysis.search;

import dev.frieze.analysis.Result;
import dev.frieze.analysis.wording.InstanceReport;
import dev.frieze.analysis.wording.Shown;
import dev.frieze.analysis.wording.Sightings;
import dev.frieze.automata.Languages;
import dev.frieze.automata.Word;
import dev.frieze.explore.search.BreadthFirst;
import dev.frieze.explore.search.Findings;
import dev.frieze.explore.search.Lifting;
import dev.frieze.explore.search.Space;
import dev.frieze.explore.words.WordCursor;
import dev.frieze.model.Budget;
import dev.frieze.model.Claim;
import dev.frieze.model.Exhausted;
import dev.frieze.model.ExploreOptions;
import dev.frieze.model.Invariant;
import dev.frieze.model.Misfit;
import dev.frieze.model.Verdict;
import dev.frieze.model.WordSystem;
import dev.frieze.model.process.Run;
import dev.frieze.symmetry.Structure;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;

/** Decides the invariants of a word-level system at one length, by storing a word of each orbit. */
public final class WordExploration {
  /** The name under which the length is given as a parameter. */
  private static final String LENGTH = "length";

  private static final int LONGEST = 1000;

  private WordExploration() {}

  /** The length among some parameters, if any. Throws {@link Misfit} if there is anything else. */
  public static OptionalInt length(WordSystem system, Map<String, Long> parameters) {
    parameters.forEach(
        (name, value) -> {
          if (!name.equals(LENGTH)) {
            throw new Misfit(
                system.range(),
                "unknown parameter '" + name + "'; a word-level model has only 'length'");
          }
          if (value < 0 || value > LONGEST) {
            throw new Misfit(
                system.range(),
                "length=" + value + " is out of range: it must be from 0 to " + LONGEST);
          }
        });
    return parameters.values().stream().mapToInt(Long::intValue).findAny();
  }

  public static List<Result> of(
      WordSystem whole, int length, List<Claim> claims, ExploreOptions options, Budget budget) {
    if (options.engine() == ExploreOptions.Engine.BDD || options.sweep()) {
      throw new Exhausted(
          Verdict.Unknown.METHOD,
          "a word-level model is explored only by the plain explicit search");
    }
    if (options.reduction() == ExploreOptions.Reduction.ADAPTIVE) {
      throw new Exhausted(
          Verdict.Unknown.METHOD, "adaptive reduction is for process models; use --reduction auto");
    }
    WordSystem system =
        whole.with(
            Languages.ofLength(whole.valid().reduced(budget), length, budget), whole.claims());
    List<Invariant> invariants =
        system.initial().isEmpty()
            ? List.of()
            : system.claims(Invariant.class).stream().filter(claims::contains).toList();
    Structure structure = Structure.of(system, budget);
    WordGroup group =
        WordGroup.of(whole, system, structure, length, invariants, options.reduction(), budget);
    Space<WordCursor> space =
        WordCursor.space(
            system, structure.steps(), invariants, group.quotient(), group.classes(), budget);
    Findings findings = new BreadthFirst(space, invariants.size(), budget).run(true);
    Sightings seen =
        Sightings.of(
            invariants, findings.sights().map(path -> lift(system, space, path)), Optional.empty());
    InstanceReport report = new InstanceReport(system.range(), " at length " + length);
    List<Result> results = new ArrayList<>(report.safety(invariants, seen));
    List<String> notes = new ArrayList<>(group.notes());
    if (system.initial().isEmpty()) {
      Exhausted cause =
          new Exhausted(Verdict.Unknown.METHOD, "the system has no 'initial' words to start from");
      system
          .claims(Invariant.class)
          .forEach(invariant -> results.add(Result.unknown(invariant, cause)));
      notes.add("There are no 'initial' words, so the search started from every valid word.");
    }
    results.add(
        new SearchReport(findings, group.quotient(), group.name(), budget)
            .result(report, seen, notes, Optional.empty()));
    return results;
  }

  private static Shown lift(WordSystem system, Space<WordCursor> space, List<long[]> path) {
    List<Word> run =
        Lifting.states(space, path, (cursor, rule) -> {}).stream().map(Word::of).toList();
    Run.confirm(
        system.initial().orElse(system.valid()).accepts(run.get(0)),
        "does not start in an initial word");
    return Shown.of(run, system);
  }
}
