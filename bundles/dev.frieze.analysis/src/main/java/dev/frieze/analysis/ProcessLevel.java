package dev.frieze.analysis;

import dev.frieze.analysis.patterns.Compiled;
import dev.frieze.analysis.patterns.ProcessInventory;
import dev.frieze.analysis.patterns.ProcessSymmetries;
import dev.frieze.analysis.proofs.ProcessProofs;
import dev.frieze.analysis.search.Exploration;
import dev.frieze.automata.Transducer;
import dev.frieze.model.Alphabet;
import dev.frieze.model.Budget;
import dev.frieze.model.Certificate;
import dev.frieze.model.Claim;
import dev.frieze.model.ExploreOptions;
import dev.frieze.model.Goal;
import dev.frieze.model.Proof;
import dev.frieze.model.Symmetry;
import dev.frieze.model.SynthesisOptions;
import dev.frieze.model.WordSystem;
import dev.frieze.model.process.Instance;
import dev.frieze.model.process.ProcessSymmetry;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Decides the claims of a process model: on one instance, or on its words for all sizes. */
final class ProcessLevel implements Level {
  private final Compiled compiled;
  private final ProcessProofs proofs;
  private @Nullable ProcessSymmetries symmetries;

  ProcessLevel(Instance instance) {
    compiled = new Compiled(instance);
    proofs = new ProcessProofs(compiled);
  }

  Compiled compiled() {
    return compiled;
  }

  @Override
  public boolean hasInstance() {
    return true;
  }

  @Override
  public WordSystem words(Budget budget) {
    return compiled.system(budget);
  }

  @Override
  public Alphabet alphabet() {
    return compiled.alphabet();
  }

  @Override
  public Result verify(Claim symmetry, Budget budget) {
    return symmetries().check((ProcessSymmetry) symmetry, budget);
  }

  @Override
  public Optional<Transducer> transducer(Claim symmetry, Budget budget) {
    return symmetry instanceof ProcessSymmetry claim
        ? symmetries().transducer(claim, budget)
        : Analysis.transducer(((Symmetry) symmetry).pattern(), alphabet(), budget);
  }

  @Override
  public Result synthesize(Goal goal, SynthesisOptions options, Budget budget) {
    return symmetries().synthesize(goal, options, budget);
  }

  @Override
  public List<Result> synthesizeAll(SynthesisOptions options, Budget budget) {
    return ProcessInventory.of(compiled, symmetries(), options, budget);
  }

  @Override
  public Result check(Certificate certificate, Budget budget) {
    return proofs.check(certificate, budget);
  }

  @Override
  public Result prove(Claim invariant, Proof.Method method, Budget budget) {
    return proofs.decide(invariant, method, budget);
  }

  @Override
  public void proveAll(Proof.Method method, Budget budget, Consumer<Result> results) {
    proofs.prove(method, () -> budget).forEach(results);
  }

  @Override
  public List<Result> explore(List<Claim> claims, ExploreOptions options, Budget budget) {
    return Exploration.of(compiled.instance(), claims, options, budget);
  }

  @Override
  public List<Result> strengthen(Supplier<List<Result>> exploration, Budget budget) {
    return proofs.strengthen(exploration, budget);
  }

  private ProcessSymmetries symmetries() {
    if (symmetries == null) {
      symmetries = new ProcessSymmetries(compiled);
    }
    return symmetries;
  }
}
