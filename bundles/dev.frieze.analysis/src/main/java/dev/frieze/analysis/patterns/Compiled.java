package dev.frieze.analysis.patterns;

import dev.frieze.model.Alphabet;
import dev.frieze.model.Budget;
import dev.frieze.model.Claim;
import dev.frieze.model.Descriptions;
import dev.frieze.model.Symmetry;
import dev.frieze.model.WordSystem;
import dev.frieze.model.process.Instance;
import dev.frieze.model.process.Irregular;
import dev.frieze.model.process.ProcessSymmetry;
import dev.frieze.model.process.StateInvariant;
import dev.frieze.symmetry.Library;
import dev.frieze.symmetry.words.ProcessWords;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The words of a process model, compiled when they are first asked for. */
public final class Compiled {
  private final Instance instance;
  private @Nullable ProcessWords words;
  private @Nullable Irregular refusal;

  public Compiled(Instance instance) {
    this.instance = instance;
  }

  public Instance instance() {
    return instance;
  }

  /** Throws {@link Irregular} if the model does not compile. */
  public ProcessWords words(Budget budget) {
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

  /** The words, with each invariant that is regular and each symmetry that moves the positions. */
  public WordSystem system(Budget budget) {
    ProcessWords compiled = words(budget);
    WordSystem bare = compiled.system();
    List<Claim> claims = new ArrayList<>();
    for (Claim claim : instance.system().claims()) {
      if (claim instanceof StateInvariant invariant) {
        Irregular.orEmpty(() -> compiled.invariant(invariant, budget)).ifPresent(claims::add);
      } else if (claim instanceof ProcessSymmetry symmetry
          && Set.copyOf(symmetry.families()).equals(Set.copyOf(compiled.families()))
          && Library.movesOnlyPositions(symmetry.pattern())) {
        String name =
            Descriptions.of(symmetry.pattern(), bare.alphabet())
                + (symmetry.perAction() ? " per action" : "");
        claims.add(new Symmetry(name, symmetry.pattern(), symmetry.perAction(), symmetry.range()));
      }
    }
    return bare.with(bare.valid(), claims);
  }

  /** Why the model does not compile, if that has been found. */
  public Optional<Irregular> refusal() {
    return Optional.ofNullable(refusal);
  }

  /** The letters if it has been compiled, and otherwise the literals. */
  public Alphabet alphabet() {
    return words == null ? instance.system().literals() : words.system().alphabet();
  }
}
