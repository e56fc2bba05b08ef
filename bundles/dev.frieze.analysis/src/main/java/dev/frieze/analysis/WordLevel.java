package dev.frieze.analysis;

import dev.frieze.analysis.patterns.InventoryReport;
import dev.frieze.analysis.patterns.SymmetryReport;
import dev.frieze.analysis.patterns.SynthesisReport;
import dev.frieze.analysis.proofs.InvariantReport;
import dev.frieze.analysis.proofs.Proving;
import dev.frieze.analysis.search.WordExploration;
import dev.frieze.analysis.wording.Sizes;
import dev.frieze.automata.Transducer;
import dev.frieze.model.Alphabet;
import dev.frieze.model.Budget;
import dev.frieze.model.Certificate;
import dev.frieze.model.Claim;
import dev.frieze.model.Descriptions;
import dev.frieze.model.ExploreOptions;
import dev.frieze.model.Goal;
import dev.frieze.model.Invariant;
import dev.frieze.model.Proof;
import dev.frieze.model.Symmetry;
import dev.frieze.model.SynthesisOptions;
import dev.frieze.model.WordSystem;
import dev.frieze.symmetry.Structure;
import dev.frieze.synthesis.Synthesis;
import dev.frieze.synthesis.Synthesizer;
import dev.frieze.synthesis.all.Survey;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Decides the claims of a word-level system: for all sizes, or by exploring one length. */
final class WordLevel implements Level {
  private final WordSystem system;
  private final OptionalInt length;
  private @Nullable Structure structure;

  WordLevel(WordSystem system, Map<String, Long> parameters) {
    this.system = system;
    this.length = WordExploration.length(system, parameters);
  }

  @Override
  public boolean hasInstance() {
    return length.isPresent();
  }

  @Override
  public WordSystem words(Budget budget) {
    return system;
  }

  @Override
  public Alphabet alphabet() {
    return system.alphabet();
  }

  @Override
  public Result verify(Claim symmetry, Budget budget) {
    return new SymmetryReport(system, structure(budget), budget).of((Symmetry) symmetry);
  }

  @Override
  public Optional<Transducer> transducer(Claim symmetry, Budget budget) {
    return Analysis.transducer(((Symmetry) symmetry).pattern(), alphabet(), budget);
  }

  @Override
  public Result synthesize(Goal goal, SynthesisOptions options, Budget budget) {
    Synthesis synthesis = Synthesizer.run(structure(budget), goal, options, budget);
    return SynthesisReport.of(goal, synthesis, alphabet(), Sizes.ALL_WORDS.phrase());
  }

  @Override
  public List<Result> synthesizeAll(SynthesisOptions options, Budget budget) {
    return new InventoryReport(
            system,
            alphabet(),
            Sizes.ALL_WORDS,
            pattern -> Optional.of(Descriptions.of(pattern, alphabet())))
        .of(Survey.of(structure(budget), options, budget), budget);
  }

  @Override
  public Result check(Certificate certificate, Budget budget) {
    return proving(certificate.claimIn(system, Invariant.class), budget).check(certificate);
  }

  @Override
  public Result prove(Claim invariant, Proof.Method method, Budget budget) {
    return proving((Invariant) invariant, budget)
        .decide(invariant, system, method, safety -> InvariantReport.of(invariant, safety, system));
  }

  @Override
  public void proveAll(Proof.Method method, Budget budget, Consumer<Result> results) {
    for (Invariant invariant : system.claims(Invariant.class)) {
      results.accept(Attempt.of(invariant, budget, limited -> prove(invariant, method, limited)));
    }
  }

  @Override
  public List<Result> explore(List<Claim> claims, ExploreOptions options, Budget budget) {
    return WordExploration.of(system, length.orElseThrow(), claims, options, budget);
  }

  /** Who gives a length asks about that one. */
  @Override
  public List<Result> strengthen(Supplier<List<Result>> exploration, Budget budget) {
    return exploration.get();
  }

  private Proving proving(Invariant invariant, Budget budget) {
    Structure shared = structure(budget);
    return new Proving(
        system, shared, invariant.bad(shared.valid(), budget), Sizes.ALL_WORDS, budget);
  }

  private Structure structure(Budget budget) {
    if (structure == null) {
      structure = Structure.of(system, budget);
    }
    return structure;
  }
}
