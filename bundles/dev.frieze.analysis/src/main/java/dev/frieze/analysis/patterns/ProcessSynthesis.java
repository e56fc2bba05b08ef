package dev.frieze.analysis.patterns;

import dev.frieze.analysis.Evidence;
import dev.frieze.analysis.Prose;
import dev.frieze.analysis.Result;
import dev.frieze.analysis.wording.Sizes;
import dev.frieze.automata.Transducer;
import dev.frieze.model.Budget;
import dev.frieze.model.Condition;
import dev.frieze.model.Exhausted;
import dev.frieze.model.Goal;
import dev.frieze.model.Pattern;
import dev.frieze.model.SynthesisOptions;
import dev.frieze.model.Verdict;
import dev.frieze.model.process.Family;
import dev.frieze.model.process.Instance;
import dev.frieze.model.process.Irregular;
import dev.frieze.model.process.Points;
import dev.frieze.model.process.ProcessSymmetry;
import dev.frieze.symmetry.Library;
import dev.frieze.symmetry.Link;
import dev.frieze.symmetry.Structure;
import dev.frieze.symmetry.processes.Finding;
import dev.frieze.symmetry.processes.ProcessVerifier;
import dev.frieze.symmetry.processes.Renamings;
import dev.frieze.symmetry.words.Coverage;
import dev.frieze.symmetry.words.ProcessWords;
import dev.frieze.synthesis.Synthesis;
import dev.frieze.synthesis.Synthesizer;
import dev.frieze.synthesis.library.Catalogue;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Finds a pattern for a process model: one of the library that the text proves, else any that the
 * search finds on its words, else one of the library on the instance.
 */
final class ProcessSynthesis {
  /** A pattern of the library, and where it is proved. */
  private record Match(ProcessSymmetry claim, Coverage coverage) {}

  private final Instance instance;
  private final Compiled compiled;
  private final ProcessSymmetries symmetries;
  private final ProcessVerifier verifier;

  ProcessSynthesis(Instance instance, Compiled compiled, ProcessSymmetries symmetries) {
    this.instance = instance;
    this.compiled = compiled;
    this.symmetries = symmetries;
    this.verifier = symmetries.verifier();
  }

  Result synthesize(Goal goal, SynthesisOptions options, Budget budget) {
    // A symmetry of the library meets every condition, except that a renaming changes counts.
    boolean plain =
        options.equals(SynthesisOptions.DEFAULT)
            && goal.requirements().stream().allMatch(Condition.class::isInstance);
    List<ProcessSymmetry> library = plain ? library(goal) : List.of();
    Optional<Match> known = first(library, verifier::fromText, budget);
    if (known.isPresent()) {
      return withTransducer(goal, known.get(), budget);
    }
    Supplier<Optional<Result>> onInstance =
        () ->
            first(library, claim -> verifier.onInstance(claim, budget), budget)
                .map(match -> atThisSize(goal, match, budget));
    try {
      ProcessWords words = compiled.words(budget);
      return onWords(goal, words, options, budget);
    } catch (Irregular irregular) {
      String tried =
          plain
              ? "No pattern of the library was proved, from the text or on the instance."
              : "This goal needs the search for a transducer.";
      return onInstance.get().orElseGet(() -> Result.irregular(goal, irregular, List.of(tried)));
    } catch (Exhausted exhausted) {
      return onInstance.get().orElseThrow(() -> exhausted);
    }
  }

  private Result onWords(Goal goal, ProcessWords words, SynthesisOptions options, Budget budget) {
    Synthesis synthesis =
        Synthesizer.run(Structure.of(words.system(), budget), goal, options, budget);
    Coverage coverage = words.coverage();
    if (synthesis instanceof Synthesis.Found found
        && found
            .name()
            .filter(name -> !name.inverse() && Library.movesOnlyPositions(name.pattern()))
            .isPresent()) {
      Pattern pattern = found.name().orElseThrow().pattern();
      return found(
          goal,
          symmetries.claim(pattern, words.families(), false, goal.range()),
          coverage,
          found.transducer(),
          List.of());
    }
    Result result =
        SynthesisReport.of(goal, synthesis, words.system().alphabet(), coverage.describe())
            .with(Sizes.scope(coverage));
    if (result.evidence() instanceof Evidence.Found found) {
      return result
          .adding(List.of("It maps the model's words, which 'frieze export --words' writes."))
          .with(new Evidence.Found(found.description(), found.transducer(), false));
    }
    return coverage.fixed().isEmpty()
        ? result
        : result.adding(
            List.of("The search was for a pattern that holds " + coverage.describe() + "."));
  }

  private Optional<Match> first(
      List<ProcessSymmetry> library, Function<ProcessSymmetry, Finding> method, Budget budget) {
    for (ProcessSymmetry claim : library) {
      budget.check();
      if (method.apply(claim) instanceof Finding.Proved proved
          && verifier.isNonTrivial(claim, proved.coverage().allSizes(), budget)) {
        return Optional.of(new Match(claim, proved.coverage()));
      }
    }
    return Optional.empty();
  }

  /** What holds on the instance but fails at another size is true, yet no claim to write down. */
  private Result atThisSize(Goal goal, Match match, Budget budget) {
    Result result = found(goal, match.claim(), match.coverage(), Optional.empty(), List.of());
    return Exhausted.aside(() -> Optional.of(verifier.decide(match.claim(), budget)))
                .orElseGet(Finding.Open::new)
            instanceof Finding.Refuted refuted
        ? result
            .adding(List.of("It is no symmetry" + refuted.breach().instance().where() + "."))
            .with(new Evidence.Found(Optional.of(match.claim().name()), Optional.empty(), false))
        : result;
  }

  /** {@code full} has no transducer, so where there are words its rotation stands for it. */
  private Result withTransducer(Goal goal, Match match, Budget budget) {
    ProcessSymmetry claim = match.claim();
    Coverage coverage = match.coverage();
    List<List<Link>> members = Link.members(Link.of(claim.pattern()));
    Pattern last = Link.chain(members.get(members.size() - 1));
    ProcessSymmetry member = symmetries.claim(last, claim.families(), false, goal.range());
    Optional<Transducer> transducer =
        Exhausted.orEmpty(
            () -> verifier.transducer(member, budget.withMemory(InventoryReport.TRANSDUCER_BYTES)));
    return transducer.isEmpty() || members.size() == 1
        ? found(goal, claim, coverage, transducer, List.of())
        : found(
            goal,
            member,
            coverage,
            transducer,
            List.of("It is part of " + claim.name() + ", which holds too."));
  }

  private static Result found(
      Goal goal,
      ProcessSymmetry claim,
      Coverage coverage,
      Optional<Transducer> transducer,
      List<String> details) {
    String size = transducer.map(one -> " (" + Prose.count(one.states(), "state") + ")").orElse("");
    return new Result(
        goal,
        Verdict.HOLDS,
        Sizes.scope(coverage),
        goal.name() + " is " + claim.name() + size + ", verified " + coverage.describe(),
        details,
        new Evidence.Found(Optional.of(claim.name()), transducer, true));
  }

  /** The permutations of each family and of those of one size together, then swaps of literals. */
  private List<ProcessSymmetry> library(Goal goal) {
    List<Family> sized =
        instance.system().families().stream().filter(family -> !family.single()).toList();
    Set<List<Family>> groups = new LinkedHashSet<>();
    for (Family family : sized) {
      groups.add(List.of(family));
      groups.add(
          sized.stream().filter(other -> instance.size(other) == instance.size(family)).toList());
    }
    List<ProcessSymmetry> library = new ArrayList<>();
    for (int block = 1; block <= Catalogue.LONGEST_BLOCK; block++) {
      for (List<Family> families : groups) {
        int size = block;
        Stream.concat(
                IntStream.rangeClosed(0, Catalogue.LONGEST_PREFIX).boxed(),
                symmetries.prefixes(families).stream())
            .distinct()
            .flatMap(
                fixed ->
                    Alternatives.SHAPES.stream()
                        .map(shape -> new Pattern.Permutation(shape, size).fixing(fixed)))
            .forEach(
                pattern -> library.add(symmetries.claim(pattern, families, false, goal.range())));
      }
    }
    if (Condition.SYMMETRY.containsAll(goal.requirements())) {
      Renamings.exchanges(new Points(instance))
          .forEach(
              pattern -> library.add(symmetries.claim(pattern, List.of(), false, goal.range())));
    }
    return library;
  }
}
