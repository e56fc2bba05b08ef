package dev.frieze.symmetry.processes;

import dev.frieze.automata.Transducer;
import dev.frieze.model.Budget;
import dev.frieze.model.Exhausted;
import dev.frieze.model.process.Instance;
import dev.frieze.model.process.Irregular;
import dev.frieze.model.process.Points;
import dev.frieze.model.process.ProcessSymmetry;
import dev.frieze.model.process.StateInvariant;
import dev.frieze.symmetry.Link;
import dev.frieze.symmetry.words.Coverage;
import dev.frieze.symmetry.words.ProcessWords;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;

/** Decides the symmetry claims of a process model, by the cheapest method that does. */
public final class ProcessVerifier {
  /** What one automaton may take before the search for a witness has had its turn. */
  private static final long TINY_WORDS = 1L << 20;

  /** The same for a side question. */
  private static final long SMALL_WORDS = 16L << 20;

  /** How often its searches may check their budget. */
  private static final long BRIEF_WORK = 500_000;

  private final Instance instance;
  private final Points points;
  private final Function<Budget, Optional<ProcessWords>> compiler;
  private final Unrolling unrolling;
  private Optional<WordProof> words = Optional.empty();
  private boolean largeWords;

  /** The compiler gives nothing for a model that is not regular. */
  public ProcessVerifier(
      Instance instance, Function<Budget, Optional<ProcessWords>> compiler, Unrolling unrolling) {
    this.instance = instance;
    this.points = new Points(instance);
    this.compiler = compiler;
    this.unrolling = unrolling;
  }

  /** For all sizes if it can; else on the instance, unless a small size refutes it. */
  public Finding decide(ProcessSymmetry claim, Budget budget) {
    Finding quick = forAllSizes(claim, budget);
    if (isFinal(quick, claim)) {
      return quick;
    }
    InstanceProof proof = new InstanceProof(instance, claim, unrolling, budget);
    if (!(quick instanceof Finding.Open)) {
      return Exhausted.aside(() -> Optional.of(proof.search()))
          .filter(Finding.Refuted.class::isInstance)
          .orElse(quick);
    }
    Finding own = proof.search();
    if (own instanceof Finding.Refuted refuted) {
      return refuted.smallest()
          ? own
          : Exhausted.aside(() -> byWords(claim, budget.withMemory(SMALL_WORDS)))
              .filter(better -> better instanceof Finding.Refuted least && least.smallest())
              .orElse(own);
    }
    return own instanceof Finding.Proved
        ? Exhausted.aside(() -> byWords(claim, budget)).orElse(own)
        : Exhausted.orEmpty(() -> byWords(claim, budget)).orElse(own);
  }

  /** From the text, or on words while they are tiny. */
  public Finding forAllSizes(ProcessSymmetry claim, Budget budget) {
    Finding text = fromText(claim);
    if (!(text instanceof Finding.Open) || largeWords) {
      return text;
    }
    Optional<Optional<Finding>> attempt =
        Exhausted.orEmpty(() -> Optional.of(byWords(claim, budget.withMemory(TINY_WORDS))));
    largeWords = attempt.isEmpty();
    return attempt.flatMap(Function.identity()).orElse(text);
  }

  public Finding fromText(ProcessSymmetry claim) {
    return Renamings.misfit(claim.pattern(), points)
        .<Finding>map(Finding.IllTyped::new)
        .or(
            () ->
                byText(claim, proof -> proof.steps(claim.perAction()))
                    .map(coverage -> new Finding.Proved(coverage, Finding.Method.TEXT)))
        .orElse(new Finding.Open());
  }

  /** On the instance, whatever other sizes do. */
  public Finding onInstance(ProcessSymmetry claim, Budget budget) {
    Finding finding = fromText(claim);
    if (finding instanceof Finding.Open) {
      finding = new InstanceProof(instance, claim, unrolling, budget).decide();
    }
    return finding instanceof Finding.Open
            && forAllSizes(claim, budget) instanceof Finding.Proved proved
        ? proved
        : finding;
  }

  /** Whether the text or small words show that a claim preserves steps, and where moves fail. */
  public boolean keepsStepsAndFailures(ProcessSymmetry claim, Budget budget) {
    Finding text = fromText(claim);
    if (!(text instanceof Finding.Open)) {
      return text instanceof Finding.Proved;
    }
    if (new InstanceProof(instance, claim, unrolling, budget).failsOnASample()) {
      return false;
    }
    Budget small = budget.withMemory(SMALL_WORDS);
    Budget brief = small.lasting(BRIEF_WORK);
    boolean kept =
        Exhausted.orEmpty(() -> words(claim, small))
            .flatMap(
                proof ->
                    Exhausted.aside(
                        () -> Optional.of(proof.keepsStepsAndFailures(claim, points, brief))))
            .orElse(false);
    budget.check();
    return kept;
  }

  /** Whether the text alone shows a claim on the instance. */
  public boolean isEvidentOnInstance(ProcessSymmetry claim, Budget budget) {
    InstanceProof proof =
        new InstanceProof(instance, claim, unrolling, budget.withMemory(SMALL_WORDS));
    return proof.trials(instance).stream().allMatch(proof::isEvident);
  }

  /** What a claim does to the model's words, where it has words and that is a finite transducer. */
  public Optional<Transducer> transducer(ProcessSymmetry claim, Budget budget) {
    return Renamings.misfit(claim.pattern(), points).isPresent()
        ? Optional.empty()
        : words(claim, budget).flatMap(proof -> proof.transducer(claim, points, budget));
  }

  /** The expression that makes a step's image no step. */
  public Optional<Suspect> blame(ProcessSymmetry claim, Breach breach) {
    TextProof proof = new TextProof(breach.instance(), Link.of(breach.member()), claim.families());
    return Blame.of(breach, proof.suspects(breach.move().rule()));
  }

  /** The first expression that keeps the text from proving a claim. */
  public Optional<Suspect> obstacle(ProcessSymmetry claim) {
    return texts(claim).stream()
        .filter(proof -> proof.steps(claim.perAction()).isEmpty())
        .flatMap(
            proof ->
                instance.system().rules().stream()
                    .filter(proof::doubts)
                    .flatMap(rule -> proof.suspects(rule).stream()))
        .findFirst();
  }

  /**
   * Whether a claim moves a state that has a step: on the instance, or if told so at a small size.
   */
  public boolean isNonTrivial(ProcessSymmetry claim, boolean atAnySize, Budget budget) {
    InstanceProof proof = new InstanceProof(instance, claim, unrolling, budget);
    return (atAnySize ? proof.sizes() : List.of(instance))
        .stream().flatMap(size -> proof.trials(size).stream()).anyMatch(Trial::movesAStep);
  }

  /**
   * Whether a claim preserves an invariant or, without one, the initial states, on all the
   * instances that it is proved for. Nothing if that is not known.
   */
  public Optional<Boolean> preserves(
      ProcessSymmetry claim, Coverage proved, Optional<StateInvariant> invariant, Budget budget) {
    if (byText(
            claim,
            proof ->
                invariant.map(one -> proof.condition(one.condition())).orElseGet(proof::initial))
        .filter(coverage -> coverage.includes(proved))
        .isPresent()) {
      return Optional.of(true);
    }
    Budget small = budget.withMemory(SMALL_WORDS);
    Supplier<Optional<Boolean>> byWords =
        () -> Exhausted.orEmpty(() -> preservesWords(claim, proved, invariant, small));
    Supplier<Optional<Boolean>> byInstances =
        () -> preservesInstances(claim, proved, invariant, budget);
    // An instance tells of its initial states at once, but of an invariant only by many states.
    return invariant.isEmpty() ? byInstances.get().or(byWords) : byWords.get().or(byInstances);
  }

  /** Words that grow with another family say nothing about the sizes of the one that moves. */
  private static boolean isFinal(Finding finding, ProcessSymmetry claim) {
    if (finding instanceof Finding.Proved proved) {
      return proved.coverage().free().containsAll(Coverage.sizing(claim.families()));
    }
    return finding instanceof Finding.Refuted refuted
        ? refuted.smallest()
        : finding instanceof Finding.IllTyped;
  }

  private Optional<Boolean> preservesWords(
      ProcessSymmetry claim, Coverage proved, Optional<StateInvariant> invariant, Budget budget) {
    return words(claim, budget)
        .flatMap(
            proof ->
                Irregular.orEmpty(() -> proof.preserves(claim, invariant, points, budget))
                    .filter(
                        kept ->
                            kept
                                ? proof.coverage().includes(proved)
                                : proved.includes(proof.coverage())));
  }

  private Optional<Boolean> preservesInstances(
      ProcessSymmetry claim, Coverage proved, Optional<StateInvariant> invariant, Budget budget) {
    InstanceProof proof = new InstanceProof(instance, claim, unrolling, budget);
    boolean certain = proved.free().isEmpty();
    for (Instance size : certain ? List.of(instance) : proof.sizes()) {
      for (Trial trial : proved.contains(size) ? proof.trials(size) : List.<Trial>of()) {
        Optional<Boolean> kept =
            invariant
                .map(one -> trial.keeps(one.condition(), unrolling))
                .orElseGet(() -> Optional.of(trial.keepsInitial()));
        if (kept.equals(Optional.of(false))) {
          return kept;
        }
        certain &= kept.isPresent();
      }
    }
    return certain ? Optional.of(true) : Optional.empty();
  }

  private Optional<Coverage> byText(
      ProcessSymmetry claim, Function<TextProof, Optional<Set<String>>> question) {
    return texts(claim).stream()
        .map(question)
        .reduce((one, other) -> one.flatMap(a -> other.map(b -> TextProof.union(a, b))))
        .orElseThrow()
        .map(fixed -> Coverage.of(instance, fixed));
  }

  private List<TextProof> texts(ProcessSymmetry claim) {
    return Link.members(Link.of(claim.pattern())).stream()
        .map(member -> new TextProof(instance, member, claim.families()))
        .toList();
  }

  private Optional<Finding> byWords(ProcessSymmetry claim, Budget budget) {
    return words(claim, budget)
        .map(proof -> proof.decide(claim, points, budget))
        .filter(finding -> !(finding instanceof Finding.Open));
  }

  private Optional<WordProof> words(ProcessSymmetry claim, Budget budget) {
    if (words.isEmpty()) {
      words = compiler.apply(budget).map(all -> new WordProof(all, all.structure(budget)));
    }
    return words.filter(proof -> proof.appliesTo(claim));
  }
}
