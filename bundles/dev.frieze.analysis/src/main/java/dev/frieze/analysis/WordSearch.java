package dev.frieze.analysis;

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
final class WordSearch {
  /** The name under which the length is given as a parameter. */
  private static final String LENGTH = "length";

  private static final int LONGEST = 1000;

  private WordSearch() {}

  /** The length among some parameters, if any. Throws {@link Misfit} if there is anything else. */
  static OptionalInt length(WordSystem system, Map<String, Long> parameters) {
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

  static List<Result> of(
      WordSystem whole, int length, List<Claim> claims, ExploreOptions options, Budget budget) {
    if (!options.equals(new ExploreOptions(options.reduction(), ExploreOptions.Engine.AUTO, false))
        && !options.equals(
            new ExploreOptions(options.reduction(), ExploreOptions.Engine.EXPLICIT, false))) {
      throw new Exhausted(
          Verdict.Unknown.METHOD,
          "a word-level model is explored only by the plain explicit search");
    }
    if (options.reduction() == ExploreOptions.Reduction.ADAPTIVE) {
      throw new Exhausted(
          Verdict.Unknown.METHOD, "adaptive reduction is for process models; use --reduction auto");
    }
    WordSystem system =
        new WordSystem(
            whole.name(),
            whole.alphabet(),
            Languages.ofLength(whole.valid().reduced(budget), length, budget),
            whole.initial(),
            whole.actions(),
            whole.patterns(),
            whole.claims(),
            whole.range());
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
        SearchReport.sightings(
            findings, invariants, path -> lift(system, space, path), Optional.empty());
    InstanceReport report = new InstanceReport(system.range(), " at length " + length);
    List<Result> results = new ArrayList<>(report.safety(invariants, seen));
    List<String> notes = new ArrayList<>(group.notes());
    if (system.initial().isEmpty()) {
      Exhausted cause =
          new Exhausted(Verdict.Unknown.METHOD, "the system has no 'initial' words to start from");
      system
          .claims(Invariant.class)
          .forEach(invariant -> results.add(Result.unknown(invariant, cause, List.of())));
      notes.add("There are no 'initial' words, so the search started from every valid word.");
    }
    results.add(
        SearchReport.counts(
            report,
            findings,
            seen,
            group.quotient(),
            group.name(),
            notes,
            Optional.empty(),
            budget));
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
