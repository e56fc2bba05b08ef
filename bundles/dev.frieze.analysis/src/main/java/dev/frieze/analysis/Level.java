package dev.frieze.analysis;

import dev.frieze.automata.Transducer;
import dev.frieze.model.Alphabet;
import dev.frieze.model.Budget;
import dev.frieze.model.Certificate;
import dev.frieze.model.Claim;
import dev.frieze.model.ExploreOptions;
import dev.frieze.model.Goal;
import dev.frieze.model.Proof;
import dev.frieze.model.SynthesisOptions;
import dev.frieze.model.WordSystem;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** How claims are decided at one level of the language: that of words, or that of processes. */
sealed interface Level permits WordLevel, ProcessLevel {
  /** Whether there is one instance to {@link #explore}. */
  boolean hasInstance();

  WordSystem words(Budget budget);

  Alphabet alphabet();

  Result verify(Claim symmetry, Budget budget);

  Optional<Transducer> transducer(Claim symmetry, Budget budget);

  Result synthesize(Goal goal, SynthesisOptions options, Budget budget);

  List<Result> synthesizeAll(SynthesisOptions options, Budget budget);

  Result check(Certificate certificate, Budget budget);

  Result prove(Claim invariant, Proof.Method method, Budget budget);

  void proveAll(Proof.Method method, Budget budget, Consumer<Result> results);

  List<Result> explore(List<Claim> claims, ExploreOptions options, Budget budget);

  /** The results of exploring, with whatever is quickly known of all sizes. */
  List<Result> strengthen(Supplier<List<Result>> exploration, Budget budget);
}
