package dev.frieze.analysis;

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
import java.util.stream.IntStream;

/** Decides one invariant of a system of words, and lets no answer out unconfirmed. */
final class Proving {
  private final WordSystem system;
  private final Question question;
  private final Budget budget;

  /** The bad words must be valid. */
  Proving(WordSystem system, Structure structure, Automaton bad, Budget budget) {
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
    this.budget = budget;
  }

  Safety decide(Proof.Method method) {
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
  Optional<Result> certified(Claim invariant, Model model, Sizes sizes) {
    for (Certificate certificate : model.claims(Certificate.class)) {
      if (certificate.invariant().equals(invariant.name()) && flaw(proof(certificate)).isEmpty()) {
        String how = vacuity(sizes).orElse("Proved by " + certificate.name() + ".");
        Proved proved = new Proved(proof(certificate), system.alphabet(), true);
        return Optional.of(InvariantReport.holds(invariant, sizes, how, proved));
      }
    }
    return Optional.empty();
  }

  Result check(Certificate certificate, Sizes sizes) {
    Proof proof = proof(certificate);
    return flaw(proof)
        .map(flaw -> CertificateReport.fails(certificate, flaw, system.alphabet(), sizes))
        .orElseGet(
            () ->
                CertificateReport.holds(
                    certificate,
                    new Proved(proof, system.alphabet(), true),
                    sizes,
                    vacuity(sizes)));
  }

  private Optional<String> vacuity(Sizes sizes) {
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
