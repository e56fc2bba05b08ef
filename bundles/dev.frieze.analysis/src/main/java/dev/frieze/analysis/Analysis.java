package dev.frieze.analysis;

import dev.frieze.analysis.patterns.Compiled;
import dev.frieze.analysis.patterns.InventoryReport;
import dev.frieze.analysis.wording.InstanceReport;
import dev.frieze.automata.Transducer;
import dev.frieze.model.Alphabet;
import dev.frieze.model.Budget;
import dev.frieze.model.Certificate;
import dev.frieze.model.Claim;
import dev.frieze.model.CompareOptions;
import dev.frieze.model.ExploreOptions;
import dev.frieze.model.Goal;
import dev.frieze.model.Invariant;
import dev.frieze.model.Model;
import dev.frieze.model.Pattern;
import dev.frieze.model.Progress;
import dev.frieze.model.Proof;
import dev.frieze.model.SynthesisOptions;
import dev.frieze.model.WordSystem;
import dev.frieze.model.process.Instance;
import dev.frieze.model.process.ProcessSystem;
import dev.frieze.model.process.Service;
import dev.frieze.symmetry.Library;
import dev.frieze.symmetry.words.ProcessWords;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * Decides the claims of one model, choosing the engines. When the budget or the method runs out,
 * the verdict is unknown. It keeps what claims share, and is for one thread at a time.
 */
public final class Analysis {
  private final Model model;
  private final Level level;

  /** At the default parameters. */
  public Analysis(Model model) {
    this(model, Map.of());
  }

  /** Throws {@link dev.frieze.model.Misfit} if the parameters give no instance. */
  public Analysis(Model model, Map<String, Long> parameters) {
    this.model = model;
    this.level =
        model instanceof ProcessSystem system
            ? new ProcessLevel(Instance.of(system, parameters))
            : new WordLevel((WordSystem) model, parameters);
  }

  public Model model() {
    return model;
  }

  /** That of a process model. */
  public Optional<Instance> instance() {
    return compiled().map(Compiled::instance);
  }

  /**
   * Whether there is one instance to explore: that of a process model, or the words of a given
   * length.
   */
  public boolean hasInstance() {
    return level.hasInstance();
  }

  /**
   * A process model as words. Throws {@link dev.frieze.model.process.Irregular} if it does not
   * compile.
   */
  public ProcessWords words(Budget budget) {
    return compiled().orElseThrow().words(budget);
  }

  /** The model itself, or its {@link #words} with the invariants that are regular. */
  public WordSystem wordSystem(Budget budget) {
    return level.words(budget);
  }

  /** The letters of the words and transducers in the results so far. */
  public Alphabet alphabet() {
    return level.alphabet();
  }

  /** Decides one claim of any kind. */
  public Result check(Claim claim, Budget budget) {
    if (claim instanceof Goal goal) {
      return synthesize(goal, SynthesisOptions.DEFAULT, budget);
    }
    if (claim.kind() == Claim.Kind.SYMMETRY) {
      return Attempt.of(claim, budget, limited -> level.verify(claim, limited));
    }
    if (claim instanceof Service) {
      List<Result> results = compare(budget);
      return results.get(results.size() - 1);
    }
    if (claim instanceof Certificate certificate) {
      return Attempt.of(claim, budget, limited -> level.check(certificate, limited));
    }
    if (isExplored(claim)) {
      return explore(List.of(claim), ExploreOptions.DEFAULT, budget).stream()
          .filter(result -> result.claim().equals(claim))
          .findFirst()
          .orElseThrow();
    }
    return prove(claim, Proof.Method.AUTO, budget);
  }

  /** Decides every claim. A goal may use up all the time there is, so the goals come last. */
  public void checkAll(Budget budget, Consumer<Result> results) {
    checkAllButGoals(budget, results);
    checkGoals(budget, results);
  }

  /**
   * Invariants and properties share one search, which also looks for deadlocks and failures. Where
   * a proof comes quickly, an invariant of a process model is decided for all sizes.
   */
  public void checkAllButGoals(Budget budget, Consumer<Result> results) {
    for (Claim claim : model.claims()) {
      if (claim.kind() == Claim.Kind.SYMMETRY
          || claim instanceof Certificate
          || (!hasInstance() && !(claim instanceof Goal))) {
        results.accept(check(claim, budget));
      }
    }
    if (!hasInstance()) {
      return;
    }
    List<Result> explored = level.strengthen(() -> explore(ExploreOptions.DEFAULT, budget), budget);
    explored.forEach(results);
    if (!model.claims(Service.class).isEmpty()) {
      // Only the comparison evaluates 'halt when', so it may meet a failure that the search did
      // not.
      boolean failed =
          explored.stream().anyMatch(result -> result.claim().kind() == Claim.Kind.ERROR);
      compare(budget).stream()
          .filter(result -> !failed || result.claim().kind() != Claim.Kind.ERROR)
          .forEach(results);
    }
  }

  private List<Result> compare(Budget budget) {
    return Conformance.of(instance().orElseThrow()).decide(CompareOptions.DEFAULT, budget);
  }

  public void checkGoals(Budget budget, Consumer<Result> results) {
    model.claims(Goal.class).forEach(goal -> results.accept(check(goal, budget)));
  }

  /**
   * Searches the instance, of which there must be {@link #hasInstance one}. The results are a
   * failure of the model if there is one, the invariants, deadlock, the properties, and the count
   * of states.
   */
  public List<Result> explore(ExploreOptions options, Budget budget) {
    return explore(model.claims().stream().filter(this::isExplored).toList(), options, budget);
  }

  private List<Result> explore(List<Claim> claims, ExploreOptions options, Budget budget) {
    Claim search = InstanceReport.exploration(model.range());
    return Attempt.orElse(
        () -> level.explore(claims, options, budget),
        cause ->
            Stream.concat(claims.stream(), Stream.of(search))
                .map(claim -> Result.unknown(claim, cause))
                .toList());
  }

  private boolean isExplored(Claim claim) {
    return hasInstance()
        && (claim.kind() == Claim.Kind.INVARIANT || claim.kind() == Claim.Kind.PROPERTY);
  }

  /** Without an invariant, a process model can still be proved not to fail. */
  public boolean hasSomethingToProve() {
    return instance().isPresent() || !model.claims(Invariant.class).isEmpty();
  }

  /** Decides the invariants for all sizes. A failure of a process model comes before them. */
  public void prove(Proof.Method method, Budget budget, Consumer<Result> results) {
    level.proveAll(method, budget, results);
  }

  /** Decides one invariant for all sizes, or finds a failure of the model on the way. */
  public Result prove(Claim invariant, Proof.Method method, Budget budget) {
    return Attempt.of(invariant, budget, limited -> level.prove(invariant, method, limited));
  }

  /** Finds independent symmetries, whatever the goals ask. The last result is their group. */
  public List<Result> synthesizeAll(SynthesisOptions options, Budget budget) {
    Claim group = InventoryReport.group(model);
    Budget limited = budget.orWithin(Attempt.DEFAULT_TIME);
    budget.report(new Progress.Started(group));
    return Attempt.orElse(
        () -> level.synthesizeAll(options, limited),
        cause -> List.of(Result.unknown(group, cause)));
  }

  public Result synthesize(Goal goal, SynthesisOptions options, Budget budget) {
    return Attempt.of(goal, budget, limited -> level.synthesize(goal, options, limited));
  }

  /** The minimal transducer of a pattern, where it has one. */
  public static Optional<Transducer> transducer(Pattern pattern, Alphabet alphabet, Budget budget) {
    return Library.transducer(pattern, alphabet.size(), budget);
  }

  /** That of a symmetry claim. For processes it maps their {@link #words}, or throws as they do. */
  public Optional<Transducer> transducer(Claim symmetry, Budget budget) {
    return level.transducer(symmetry, budget);
  }

  private Optional<Compiled> compiled() {
    return level instanceof ProcessLevel processes
        ? Optional.of(processes.compiled())
        : Optional.empty();
  }
}
