package dev.frieze.analysis.patterns;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.frieze.analysis.Evidence;
import dev.frieze.analysis.Result;
import dev.frieze.analysis.wording.Sizes;
import dev.frieze.automata.Transducer;
import dev.frieze.model.Budget;
import dev.frieze.model.Descriptions;
import dev.frieze.model.Exhausted;
import dev.frieze.model.Goal;
import dev.frieze.model.Pattern;
import dev.frieze.model.SourceRange;
import dev.frieze.model.Spelling;
import dev.frieze.model.SynthesisOptions;
import dev.frieze.model.Verdict;
import dev.frieze.model.process.Family;
import dev.frieze.model.process.Instance;
import dev.frieze.model.process.Irregular;
import dev.frieze.model.process.ProcessSymmetry;
import dev.frieze.model.process.ProcessSystem;
import dev.frieze.model.process.StateInvariant;
import dev.frieze.symmetry.Link;
import dev.frieze.symmetry.processes.Breach;
import dev.frieze.symmetry.processes.Finding;
import dev.frieze.symmetry.processes.ProcessVerifier;
import dev.frieze.symmetry.processes.Suspect;
import dev.frieze.symmetry.words.Coverage;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Decides the symmetry claims of a process model, and words the answers. */
public final class ProcessSymmetries {
  /** A parameter up to this may be the length of a prefix that is set apart. */
  private static final int LONGEST_PREFIX = 64;

  private final Instance instance;
  private final Compiled compiled;
  private final ProcessVerifier verifier;

  public ProcessSymmetries(Compiled compiled) {
    this.instance = compiled.instance();
    this.compiled = compiled;
    this.verifier =
        new ProcessVerifier(
            instance,
            budget -> Irregular.orEmpty(() -> compiled.words(budget)),
            new UnrolledText());
  }

  /**
   * Whether a claim is proved to map steps to steps, and states with a failing move to their like.
   */
  public static boolean keepsStepsAndFailures(
      Instance instance, ProcessSymmetry claim, Budget budget) {
    return new ProcessSymmetries(new Compiled(instance))
        .verifier.keepsStepsAndFailures(claim, budget);
  }

  public Result synthesize(Goal goal, SynthesisOptions options, Budget budget) {
    return new ProcessSynthesis(instance, compiled, this).synthesize(goal, options, budget);
  }

  public Optional<Transducer> transducer(ProcessSymmetry claim, Budget budget) {
    compiled.words(budget);
    return verifier.transducer(claim, budget);
  }

  ProcessVerifier verifier() {
    return verifier;
  }

  public Result check(ProcessSymmetry claim, Budget budget) {
    Finding finding = verifier.decide(claim, budget);
    if (finding instanceof Finding.Proved proved) {
      return holds(claim, proved, budget);
    }
    if (finding instanceof Finding.Refuted refuted) {
      return fails(claim, refuted, budget);
    }
    if (finding instanceof Finding.IllTyped illTyped) {
      String literals = "{" + String.join(", ", illTyped.type().literals()) + "}";
      return new Result(
          claim,
          Verdict.FAILS,
          Sizes.scope(Coverage.of(instance, Set.of())),
          claim.name() + " is not a symmetry: it does not permute the literals of " + literals,
          List.of("Rename each literal to one of the same enumeration, and no two to the same."),
          new Evidence.None());
    }
    return new Result(
        claim,
        Verdict.Unknown.METHOD,
        Result.Scope.INSTANCE,
        claim.name()
            + " is unknown: the text does not prove it, and no step was found that breaks it",
        List.of(
            "The instance has too many states to try them all"
                + compiled
                    .refusal()
                    .map(why -> ", and it has no words, since " + why.getMessage())
                    .orElse("")
                + "."),
        verifier
            .obstacle(claim)
            .<Evidence>map(ProcessSymmetries::culprit)
            .orElseGet(Evidence.None::new));
  }

  /** A claim as a user would write it. */
  ProcessSymmetry claim(
      Pattern pattern, List<Family> families, boolean perAction, SourceRange range) {
    ProcessSystem system = instance.system();
    boolean implied =
        families.isEmpty()
            || system.families().stream().filter(family -> !family.single()).count() == 1;
    String name =
        Descriptions.of(pattern, system.literals())
            + (implied
                ? ""
                : families.stream()
                    .map(one -> Spelling.name(one.name()))
                    .collect(joining(", ", " of ", "")))
            + (perAction ? " per action" : "");
    return new ProcessSymmetry(name, pattern, families, perAction, range);
  }

  /** The short ones, and those that a parameter may set apart. */
  List<Integer> prefixes(List<Family> families) {
    List<String> sizes = Coverage.sizing(families);
    Stream<Long> numbers =
        instance.parameters().entrySet().stream()
            .filter(parameter -> !sizes.contains(parameter.getKey()))
            .map(Map.Entry::getValue)
            .filter(value -> value >= 0 && value <= LONGEST_PREFIX);
    return Stream.concat(Alternatives.PREFIXES.stream(), numbers.map(Long::intValue))
        .distinct()
        .sorted()
        .toList();
  }

  private Result holds(ProcessSymmetry claim, Finding.Proved proved, Budget budget) {
    Function<Optional<StateInvariant>, Optional<Boolean>> preserves =
        subject ->
            Exhausted.aside(() -> verifier.preserves(claim, proved.coverage(), subject, budget));
    Preservation preservation = new Preservation();
    preservation.initial(preserves.apply(Optional.empty()));
    for (StateInvariant invariant : instance.system().claims(StateInvariant.class)) {
      preservation.invariant(invariant.name(), preserves.apply(Optional.of(invariant)));
    }
    List<String> details = new ArrayList<>(preservation.lines());
    if (!proved.coverage().allSizes() && !instance.parameters().isEmpty()) {
      details.add(
          "Other sizes are open: the text does not prove it for all, and no small one refutes it.");
    }
    return new Result(
        claim,
        Verdict.HOLDS,
        Sizes.scope(proved.coverage()),
        claim.name() + " is a symmetry, " + proved.coverage().describe(),
        details,
        preservation.evidence());
  }

  private Result fails(ProcessSymmetry claim, Finding.Refuted refuted, Budget budget) {
    Breach breach = refuted.breach();
    Instance size = breach.instance();
    List<String> details = new ArrayList<>(BreachTable.lines(breach, claim.perAction()));
    if (!breach.reachable()) {
      details.add(
          "No run was found that leads to this step, but a symmetry speaks of all well-typed states.");
    }
    if (!refuted.smallest()) {
      details.add("Smaller sizes were only sampled.");
    }
    if (!size.parameters().equals(instance.parameters())
        && Exhausted.aside(() -> Optional.of(verifier.isEvidentOnInstance(claim, budget)))
            .orElse(false)) {
      details.add("It does hold" + instance.where() + ".");
    }
    alternatives(claim, budget).ifPresent(details::add);
    boolean one = Link.members(Link.of(claim.pattern())).size() == 1;
    String subject = one ? "it" : Descriptions.of(breach.member(), size.system().literals());
    List<Family> families =
        claim.families().isEmpty() ? size.system().families() : claim.families();
    return new Result(
        claim,
        Verdict.FAILS,
        Sizes.scope(Coverage.of(instance, Set.of())),
        claim.name() + " is not a symmetry: " + subject + " breaks a step" + size.where(),
        details,
        new Evidence.BrokenStep(
            size,
            Coverage.sizing(families).contains("n")
                ? Math.toIntExact(requireNonNull(size.parameters().get("n")))
                : families.stream().mapToInt(size::size).max().orElseThrow(),
            breach.move(),
            List.of(breach.source(), breach.target()),
            List.of(breach.image(breach.source()), breach.image(breach.target())),
            verifier.blame(claim, breach).map(ProcessSymmetries::culprit)));
  }

  private Optional<String> alternatives(ProcessSymmetry claim, Budget budget) {
    Function<Pattern, ProcessSymmetry> like =
        pattern -> claim(pattern, claim.families(), claim.perAction(), claim.range());
    Set<String> coverages = new LinkedHashSet<>();
    Predicate<Pattern> holds =
        pattern -> {
          ProcessSymmetry other = like.apply(pattern);
          Optional<Coverage> proved =
              Exhausted.aside(
                  () ->
                      verifier.forAllSizes(other, budget) instanceof Finding.Proved all
                              && verifier.isNonTrivial(other, true, budget)
                          ? Optional.of(all.coverage())
                          : Optional.empty());
          proved
              .filter(one -> !one.fixed().isEmpty())
              .ifPresent(one -> coverages.add(one.describe()));
          return proved.isPresent();
        };
    List<Integer> prefixes = prefixes(claim.families());
    Set<Pattern> holding = new LinkedHashSet<>(Alternatives.to(claim.pattern(), prefixes, holds));
    if (!holding.isEmpty()) {
      // The largest group is what reduces a search, even after a longer prefix.
      prefixes.stream()
          .map(new Pattern.Permutation(Pattern.Shape.FULL, 1)::fixing)
          .filter(holds)
          .findFirst()
          .ifPresent(holding::add);
    }
    List<String> names = holding.stream().map(pattern -> like.apply(pattern).name()).toList();
    return names.isEmpty()
        ? Optional.empty()
        : Optional.of(
            Alternatives.hold(names)
                + coverages.stream().map(sizes -> " " + sizes).collect(joining(" or"))
                + ".");
  }

  private static Evidence.Culprit culprit(Suspect suspect) {
    return new Evidence.Culprit(suspect.expression().range(), suspect.reason());
  }
}
