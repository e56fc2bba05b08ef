package dev.frieze.analysis;

import dev.frieze.model.Alphabet;
import dev.frieze.model.Budget;
import dev.frieze.model.Certificate;
import dev.frieze.model.Claim;
import dev.frieze.model.Descriptions;
import dev.frieze.model.Goal;
import dev.frieze.model.Invariant;
import dev.frieze.model.Proof;
import dev.frieze.model.Symmetry;
import dev.frieze.model.SynthesisOptions;
import dev.frieze.model.WordSystem;
import dev.frieze.symmetry.Structure;
import dev.frieze.synthesis.Synthesizer;
import dev.frieze.synthesis.all.Survey;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Decides the claims of a word-level system, for all sizes. */
final class WordClaims {
  private final WordSystem system;
  private @Nullable Structure structure;

  WordClaims(WordSystem system) {
    this.system = system;
  }

  Result check(Claim claim, Budget budget) {
    if (claim instanceof Certificate certificate) {
      return proving(certificate.claimIn(system, Invariant.class), budget)
          .check(certificate, Sizes.ALL_WORDS);
    }
    return claim instanceof Symmetry symmetry
        ? new SymmetryReport(system, structure(budget), budget).of(symmetry)
        : prove((Invariant) claim, Proof.Method.AUTO, budget);
  }

  /** Unless one method is asked for, a proof that is written in the model comes first. */
  Result prove(Invariant invariant, Proof.Method method, Budget budget) {
    Proving proving = proving(invariant, budget);
    Optional<Result> certified =
        method == Proof.Method.AUTO
            ? proving.certified(invariant, system, Sizes.ALL_WORDS)
            : Optional.empty();
    return certified.orElseGet(() -> InvariantReport.of(invariant, proving.decide(method), system));
  }

  List<Result> synthesizeAll(SynthesisOptions options, Budget budget) {
    Alphabet letters = system.alphabet();
    return new InventoryReport(
            system,
            letters,
            Sizes.ALL_WORDS,
            pattern -> Optional.of(Descriptions.of(pattern, letters)))
        .of(Survey.of(structure(budget), options, budget), budget);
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
