package dev.frieze.synthesis.safety;

import dev.frieze.automata.Word;
import dev.frieze.model.Action;
import dev.frieze.symmetry.Violation;
import java.util.List;

/** Why a proof proves nothing. */
public sealed interface Flaw {
  /** An inductive invariant lacks this initial word. */
  record MissesInitial(Word word) implements Flaw {}

  /** An inductive invariant holds this bad word. */
  record AdmitsBad(Word word) implements Flaw {}

  /** This step, a word of pairs, leaves an inductive invariant. */
  record NotInductive(Word step, Action action) implements Flaw {}

  /** An abstraction is not total, or is no function. */
  record NotAMap(Violation violation) implements Flaw {}

  /** An abstraction writes this letter without bound, although it is no padding. */
  record Unbounded(int letter) implements Flaw {}

  /** The abstract system has this run of erased words, of which the last stands for a bad word. */
  record TooCoarse(List<Word> run, Word bad) implements Flaw {}
}
