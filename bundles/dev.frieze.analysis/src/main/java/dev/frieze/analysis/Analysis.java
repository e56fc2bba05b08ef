package dev.frieze.analysis;

import dev.frieze.automata.Transducer;
import dev.frieze.model.Alphabet;
import dev.frieze.model.Budget;
import dev.frieze.model.Claim;
import dev.frieze.model.Goal;
import dev.frieze.model.Model;
import dev.frieze.model.Pattern;
import dev.frieze.model.SynthesisOptions;
import dev.frieze.model.WordSystem;
import dev.frieze.model.process.Instance;
import dev.frieze.model.process.ProcessSystem;
import dev.frieze.symmetry.Library;
import dev.frieze.symmetry.words.ProcessWords;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Decides the claims of one model, choosing the engines. When the budget or the method runs out,
 * the verdict is unknown. It keeps what claims share, and is for one thread at a time.
 */
public final class Analysis {
  private final Model model;
  private final Optional<Instance> instance;
  private final Optional<Compiled> compiled;
  private @Nullable WordClaims wordClaims;

  /** At the default parameters. */
  public Analysis(Model model) {
    this(model, Map.of());
  }

  /** Throws {@link Misfit} if the parameters give no instance. */
  public Analysis(Model model, Map<String, Long> parameters) {
    this.model = model;
    this.instance =
        model instanceof ProcessSystem system
            ? Optional.of(Instance.of(system, parameters))
            : Optional.empty();
    this.compiled = instance.map(Compiled::new);
  }

  public Model model() {
    return model;
  }

  /** That of a process model. */
  public Optional<Instance> instance() {
    return instance;
  }

  /** A process model as words. Throws {@link Irregular} if it does not compile. */
  public ProcessWords words(Budget budget) {
    return compiled.orElseThrow().words(budget);
  }

  /** The model itself, or its {@link #words} with the invariants that are regular. */
  public WordSystem wordSystem(Budget budget) {
    return compiled.map(words -> words.system(budget)).orElseGet(() -> (WordSystem) model);
  }

  /** The letters of the words and transducers in the results so far. */
  public Alphabet alphabet() {
    return compiled.map(Compiled::alphabet).orElseGet(() -> ((WordSystem) model).alphabet());
  }

  /** Decides one claim of any kind. */
  public Result check(Claim claim, Budget budget) {
    if (claim instanceof Goal goal) {
      return synthesize(goal, SynthesisOptions.DEFAULT, budget);
    }
    return Attempt.of(claim, budget, limited -> wordClaims().check(claim, limited));
  }

  public Result synthesize(Goal goal, SynthesisOptions options, Budget budget) {
    return Attempt.of(goal, budget, limited -> wordClaims().synthesize(goal, options, limited));
  }

  /** The minimal transducer of a pattern, where it has one. */
  public static Optional<Transducer> transducer(Pattern pattern, Alphabet alphabet, Budget budget) {
    return Library.transducer(pattern, alphabet.size(), budget);
  }

  private WordClaims wordClaims() {
    if (wordClaims == null) {
      wordClaims = new WordClaims((WordSystem) model);
    }
    return wordClaims;
  }
}
