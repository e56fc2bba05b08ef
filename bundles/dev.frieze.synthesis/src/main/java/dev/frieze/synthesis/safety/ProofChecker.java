package dev.frieze.synthesis.safety;

import dev.frieze.automata.Allowance;
import dev.frieze.automata.Automaton;
import dev.frieze.automata.Extent;
import dev.frieze.automata.Inclusion;
import dev.frieze.automata.Languages;
import dev.frieze.automata.Machine;
import dev.frieze.automata.Reachability;
import dev.frieze.automata.Tracks;
import dev.frieze.automata.Transducer;
import dev.frieze.automata.Word;
import dev.frieze.model.Action;
import dev.frieze.model.Proof;
import dev.frieze.symmetry.Checks;
import dev.frieze.symmetry.Violation;
import java.util.List;
import java.util.Optional;

/**
 * Confirms proofs. Every proof comes down to an inductive invariant, and that to inclusions on the
 * actions as written, so nothing that a search computed has to be trusted.
 */
public final class ProofChecker {
  private final List<Action> actions;
  private final Question question;
  private final Allowance allowance;

  public ProofChecker(List<Action> actions, Question question, Allowance allowance) {
    this.actions = actions;
    this.question = question;
    this.allowance = allowance;
  }

  /** Nothing exactly if the proof stands. */
  public Optional<Flaw> flaw(Proof proof) {
    return proof instanceof Proof.Abstraction abstraction
        ? flawOfAbstraction(abstraction)
        : flawOfInvariant(proof.automaton());
  }

  private Optional<Flaw> flawOfInvariant(Automaton words) {
    Optional<Word> missed = outside(question.initial().machine(), words);
    if (missed.isPresent()) {
      return Optional.of(new Flaw.MissesInitial(missed.get()));
    }
    Optional<Word> bad = outside(Languages.intersection(words, question.bad()), Automaton.EMPTY);
    if (bad.isPresent()) {
      return Optional.of(new Flaw.AdmitsBad(bad.get()));
    }
    Automaton valid = question.structure().valid();
    Automaton inside = Languages.intersection(words, valid).build(allowance);
    for (Action action : actions) {
      Automaton after = action.steps().image(inside, Tracks.ONE).build(allowance);
      Optional<Word> outside = outside(Languages.intersection(after, valid), words);
      if (outside.isPresent()) {
        Machine sources =
            action.steps().inverse(allowance).image(Automaton.of(outside.get()), Tracks.ONE);
        Word source =
            Inclusion.shortest(Languages.intersection(sources.build(allowance), inside), allowance)
                .orElseThrow();
        return Optional.of(new Flaw.NotInductive(Word.zip(source, outside.get()), action));
      }
    }
    return Optional.empty();
  }

  private Optional<Word> outside(Machine words, Automaton language) {
    return Inclusion.witnesses(words, language, question.extent(1), allowance).stream().findFirst();
  }

  private Optional<Flaw> flawOfAbstraction(Proof.Abstraction abstraction) {
    Transducer onValid = abstraction.map().from(question.structure().valid(), allowance);
    Checks checks = Checks.of(onValid, question.structure(), allowance);
    for (Checks.Check check : List.of(Checks.Check.FUNCTION, Checks.Check.TOTAL)) {
      List<Violation> violations = checks.violations(check, Extent.SHORTEST);
      if (!violations.isEmpty()) {
        return Optional.of(new Flaw.NotAMap(violations.get(0)));
      }
    }
    Automaton range = onValid.range().build(allowance);
    for (int letter : range.symbols()) {
      if (!abstraction.padding().contains(letter)
          && Reachability.repeatsWithoutBound(range, other -> other == letter)) {
        return Optional.of(new Flaw.Unbounded(letter));
      }
    }
    AbstractSystem system = new AbstractSystem(question, abstraction, allowance);
    return system
        .explore()
        .<Flaw>map(run -> new Flaw.TooCoarse(run.abstractWords(), run.bad()))
        .or(() -> flawOfInvariant(system.reached()));
  }
}
