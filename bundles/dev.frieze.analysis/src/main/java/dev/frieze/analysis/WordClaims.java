package dev.frieze.analysis;

import dev.frieze.model.Budget;
import dev.frieze.model.Claim;
import dev.frieze.model.Goal;
import dev.frieze.model.Invariant;
import dev.frieze.model.Proof;
import dev.frieze.model.Symmetry;
import dev.frieze.model.SynthesisOptions;
import dev.frieze.model.WordSystem;
import dev.frieze.symmetry.Structure;
import dev.frieze.synthesis.Synthesizer;
import org.jspecify.annotations.Nullable;

/** Decides the claims of a word-level system, for all sizes. */
final class WordClaims {
  private final WordSystem system;
  private @Nullable Structure structure;

  WordClaims(WordSystem system) {
    this.system = system;
  }

  Result check(Claim claim, Budget budget) {
    return claim instanceof Symmetry symmetry
        ? new SymmetryReport(system, structure(budget), budget).of(symmetry)
        : prove((Invariant) claim, Proof.Method.AUTO, budget);
  }

  Result prove(Invariant invariant, Proof.Method method, Budget budget) {
    return InvariantReport.of(invariant, proving(invariant, budget).decide(method), system);
  }

  private Proving proving(Invariant invariant, Budget budget) {
    Structure shared = structure(budget);
    return new Proving(system, shared, invariant.bad(shared.valid(), budget), budget);
  }

  Result synthesize(Goal goal, SynthesisOptions options, Budget budget) {
    return SynthesisReport.of(
        goal,
        Synthesizer.run(structure(budget), goal, options, budget),
        system.alphabet(),
        "for all sizes");
  }

  private Structure structure(Budget budget) {
    if (structure == null) {
      structure = Structure.of(system, budget);
    }
    return structure;
  }
}
