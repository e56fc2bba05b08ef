package dev.frieze.analysis;

import dev.frieze.model.Alphabet;
import dev.frieze.model.Budget;
import dev.frieze.model.Claim;
import dev.frieze.model.WordSystem;
import dev.frieze.model.process.Instance;
import dev.frieze.model.process.Irregular;
import dev.frieze.model.process.StateInvariant;
import dev.frieze.symmetry.words.ProcessWords;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The words of a process model, compiled when they are first asked for. */
final class Compiled {
  private final Instance instance;
  private @Nullable ProcessWords words;
  private @Nullable Irregular refusal;

  Compiled(Instance instance) {
    this.instance = instance;
  }

  Instance instance() {
    return instance;
  }

  /** Throws {@link Irregular} if the model does not compile. */
  ProcessWords words(Budget budget) {
    if (refusal != null) {
      throw refusal;
    }
    try {
      words = words == null ? ProcessWords.of(instance, budget) : words;
      return words;
    } catch (Irregular irregular) {
      refusal = irregular;
      throw irregular;
    }
  }

  /** The words, with each invariant that is regular. */
  WordSystem system(Budget budget) {
    WordSystem bare = words(budget).system();
    return new WordSystem(
        bare.name(),
        bare.alphabet(),
        bare.valid(),
        bare.initial(),
        bare.actions(),
        bare.patterns(),
        instance.system().claims(StateInvariant.class).stream()
            .<Claim>flatMap(
                claim -> Irregular.orEmpty(() -> words(budget).invariant(claim, budget)).stream())
            .toList(),
        bare.range());
  }

  /** Why the model does not compile, if that has been found. */
  Optional<Irregular> refusal() {
    return Optional.ofNullable(refusal);
  }

  /** The letters if it has been compiled, and otherwise the literals. */
  Alphabet alphabet() {
    return words == null ? instance.system().literals() : words.system().alphabet();
  }
}
