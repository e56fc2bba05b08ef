package dev.frieze.analysis.search;

import dev.frieze.analysis.Attempt;
import dev.frieze.analysis.Prose;
import dev.frieze.automata.Automaton;
import dev.frieze.explore.canon.Quotient;
import dev.frieze.explore.words.WordSymmetries;
import dev.frieze.model.Budget;
import dev.frieze.model.Descriptions;
import dev.frieze.model.ExploreOptions;
import dev.frieze.model.Goal;
import dev.frieze.model.Invariant;
import dev.frieze.model.Pattern;
import dev.frieze.model.Permutation;
import dev.frieze.model.Symmetry;
import dev.frieze.model.SynthesisOptions;
import dev.frieze.model.WordSystem;
import dev.frieze.symmetry.Structure;
import dev.frieze.symmetry.Verifier;
import dev.frieze.symmetry.groups.PermutationGroup;
import dev.frieze.synthesis.Synthesis;
import dev.frieze.synthesis.Synthesizer;
import dev.frieze.synthesis.library.Named;
import java.math.BigInteger;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The patterns that reduce the search of one length: each is verified at that length, and preserves
 * the initial words and the invariants.
 *
 * @param classes sets of positions on which the group has every permutation
 * @param name with the order, unless no pattern is used
 */
record WordGroup(
    Quotient quotient, List<List<Integer>> classes, Optional<String> name, List<String> notes) {
  private static final int LONGEST_PREFIX = 2;
  private static final int MOST_RENAMED_LETTERS = 16;
  private static final Duration SYNTHESIS = Duration.ofSeconds(2);

  /**
   * Beside a larger group than this, walking whole orbits for a transducer's sake costs too much.
   */
  private static final BigInteger WALKED_ORDER = BigInteger.valueOf(100);

  private record Candidate(String name, Pattern pattern, boolean declared) {}

  /** The second system is the first with only the valid words of one length. */
  static WordGroup of(
      WordSystem whole,
      WordSystem system,
      Structure structure,
      int length,
      List<Invariant> invariants,
      ExploreOptions.Reduction reduction,
      Budget budget) {
    Verifier verifier = new Verifier(system, structure);
    List<Automaton> kept =
        Stream.concat(system.initial().stream(), invariants.stream().map(Invariant::words))
            .toList();
    WordSymmetries found = new WordSymmetries(length, structure, budget);
    List<Candidate> used = new ArrayList<>();
    List<String> notes = new ArrayList<>();
    for (Candidate candidate : candidates(whole, reduction, budget)) {
      if (found.has(candidate.pattern())) {
        continue;
      }
      Optional<String> objection =
          Attempt.orElse(
              () -> objection(candidate.pattern(), found, verifier, kept, budget),
              cause -> Optional.of(cause.getMessage()));
      budget.check();
      if (objection.isEmpty()) {
        found.add(candidate.pattern());
        used.add(candidate);
      } else if (candidate.declared()) {
        notes.add("The symmetry " + candidate.name() + " is not used: " + objection.get() + ".");
      }
    }
    PermutationGroup renamings = found.renamings();
    boolean walked =
        found.hasOthers()
            && (reduction == ExploreOptions.Reduction.GROUP
                || renamings.order().compareTo(WALKED_ORDER) <= 0);
    List<String> named =
        used.stream()
            .filter(candidate -> walked || found.isRenaming(candidate.pattern()))
            .map(Candidate::name)
            .toList();
    Optional<String> name =
        Optional.of(named).filter(names -> !names.isEmpty()).map(names -> Prose.list(names, "and"));
    return new WordGroup(
        found.quotient(walked),
        renamings.classes().stream().filter(members -> members.get(0) < length).toList(),
        walked ? name : name.map(text -> Prose.group(text, renamings.order())),
        notes);
  }

  private static Optional<String> objection(
      Pattern pattern,
      WordSymmetries found,
      Verifier verifier,
      List<Automaton> kept,
      Budget budget) {
    if (found.breaksASample(pattern) || verifier.refute(pattern, false, budget).isPresent()) {
      return Optional.of("it does not hold at this length");
    }
    return kept.stream().allMatch(words -> verifier.preserves(pattern, words, budget))
        ? Optional.empty()
        : Optional.of("it does not preserve the initial words and every invariant");
  }

  private static List<Candidate> candidates(
      WordSystem system, ExploreOptions.Reduction reduction, Budget budget) {
    if (reduction == ExploreOptions.Reduction.NONE) {
      return List.of();
    }
    List<Candidate> candidates = new ArrayList<>();
    system
        .claims(Symmetry.class)
        .forEach(claim -> candidates.add(new Candidate(claim.name(), claim.pattern(), true)));
    boolean auto = reduction != ExploreOptions.Reduction.GROUP;
    Stream.concat(
            auto || candidates.isEmpty() ? permutations() : Stream.empty(),
            auto ? exchanges(system.alphabet().size()) : Stream.empty())
        .forEach(
            pattern ->
                candidates.add(
                    new Candidate(Descriptions.of(pattern, system.alphabet()), pattern, false)));
    for (Goal goal : auto ? system.claims(Goal.class) : List.<Goal>of()) {
      synthesized(system, goal, budget)
          .ifPresent(pattern -> candidates.add(new Candidate(goal.name(), pattern, false)));
    }
    return candidates;
  }

  private static Stream<Pattern> permutations() {
    return IntStream.rangeClosed(0, LONGEST_PREFIX)
        .boxed()
        .flatMap(
            fixed ->
                Stream.of(Pattern.Shape.FULL, Pattern.Shape.ROTATION, Pattern.Shape.REFLECTION)
                    .map(shape -> new Pattern.Permutation(shape, 1).fixing(fixed)));
  }

  private static Stream<Pattern> exchanges(int letters) {
    return IntStream.range(0, letters > MOST_RENAMED_LETTERS ? 0 : letters * letters)
        .filter(pair -> pair / letters < pair % letters)
        .mapToObj(pair -> Permutation.transposition(letters, pair / letters, pair % letters))
        .map(exchange -> new Pattern.Renaming(Arrays.stream(exchange.images()).boxed().toList()));
  }

  private static Optional<Pattern> synthesized(WordSystem system, Goal goal, Budget budget) {
    Budget brief = budget.within(SYNTHESIS);
    return Attempt.orElse(
        () ->
            Synthesizer.run(Structure.of(system, brief), goal, SynthesisOptions.DEFAULT, brief)
                    instanceof Synthesis.Found found
                ? found
                    .name()
                    .map(Named::pattern)
                    .or(
                        () ->
                            found
                                .transducer()
                                .map(written -> new Pattern.Regular(goal.name(), written)))
                : Optional.empty(),
        cause -> Optional.empty());
  }
}
