package dev.frieze.analysis.proofs;

import dev.frieze.analysis.Proved;
import dev.frieze.analysis.Result;
import dev.frieze.analysis.wording.Sizes;
import dev.frieze.automata.Automaton;
import dev.frieze.automata.Languages;
import dev.frieze.automata.Word;
import dev.frieze.model.Budget;
import dev.frieze.model.Certificate;
import dev.frieze.model.Claim;
import dev.frieze.model.Exhausted;
import dev.frieze.model.Model;
import dev.frieze.model.Proof;
import dev.frieze.model.Verdict;
import dev.frieze.model.WordSystem;
import dev.frieze.model.process.Run;
import dev.frieze.symmetry.Structure;
import dev.frieze.synthesis.safety.Flaw;
import dev.frieze.synthesis.safety.ProofChecker;
import dev.frieze.synthesis.safety.Prover;
import dev.frieze.synthesis.safety.Question;
import dev.frieze.synthesis.safety.Safety;
import dev.frieze.synthesis.safety.Vacuity;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Decides one invariant of a system of words, and lets no answer out unconfirmed. */
public final class Proving {
  private final WordSystem system;
  private final Question question;
  private final Sizes sizes;
  private final Budget budget;

  /** The bad words must be valid. */
  public Proving(
      WordSystem system, Structure structure, Automaton bad, Sizes sizes, Budget budget) {
    Automaton initial =
        system
            .initial()
            .orElseThrow(
                () ->
                    new Exhausted(
                        Verdict.Unknown.METHOD, "the system has no 'initial' words to start from"));
    this.system = system;
    this.question =
        new Question(
            structure,
            Languages.intersection(initial, structure.valid()).build(budget).reduced(budget),
            bad.reduced(budget));
    this.sizes = sizes;
    this.budget = budget;
  }

  /** Unless one method is asked for, a proof that is written in the model comes first. */
  public Result decide(
      Claim invariant, Model model, Proof.Method method, Function<Safety, Result> report) {
    Optional<Result> certified =
        method == Proof.Method.AUTO ? certified(invariant, model) : Optional.empty();
    return certified.orElseGet(() -> report.apply(search(method)));
  }

  private Safety search(Proof.Method method) {
    Safety safety = Prover.decide(question, method, budget);
    if (safety instanceof Safety.Safe safe && flaw(safe.proof()).isPresent()) {
      throw new IllegalStateException("the checker rejects a proof that was found");
    }
    if (safety instanceof Safety.Unsafe unsafe) {
      Run.confirm(replays(unsafe.run()), "is no run to a bad word");
    }
    return safety;
  }

  /** The answer by the first of a model's certificates that proves the invariant, if any does. */
  private Optional<Result> certified(Claim invariant, Model model) {
    for (Certificate certificate : model.claims(Certificate.class)) {
      if (certificate.invariant().equals(invariant.name()) && flaw(proof(certificate)).isEmpty()) {
        String how = vacuity().orElse("Proved by " + certificate.name() + ".");
        Proved proved = new Proved(proof(certificate), system.alphabet(), true);
        return Optional.of(InvariantReport.holds(invariant, sizes, how, proved));
      }
    }
    return Optional.empty();
  }

  public Result check(Certificate certificate) {
    Proof proof = proof(certificate);
    return flaw(proof)
        .map(flaw -> CertificateReport.fails(certificate, flaw, system.alphabet(), sizes))
        .orElseGet(
            () ->
                CertificateReport.holds(
                    certificate, new Proved(proof, system.alphabet(), true), sizes, vacuity()));
  }

  private Optional<String> vacuity() {
    return Vacuity.proof(question, budget)
        .flatMap(Safety.Safe::vacuity)
        .map(reason -> InvariantReport.describe(reason, sizes));
  }

  private Proof proof(Certificate certificate) {
    return certificate.proofIn(system.alphabet(), budget);
  }

  private Optional<Flaw> flaw(Proof proof) {
    return new ProofChecker(system.actions(), question, budget).flaw(proof);
  }

  private boolean replays(List<Word> run) {
    return question.initial().accepts(run.get(0))
        && question.bad().accepts(run.get(run.size() - 1))
        && run.stream().allMatch(system.valid()::accepts)
        && IntStream.range(1, run.size())
            .allMatch(
                i ->
                    system.actions().stream()
                        .anyMatch(action -> action.steps().relates(run.get(i - 1), run.get(i))));
  }
}
