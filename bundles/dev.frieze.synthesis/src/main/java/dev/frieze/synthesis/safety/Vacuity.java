package dev.frieze.synthesis.safety;

import dev.frieze.automata.Allowance;
import dev.frieze.automata.Automaton;
import dev.frieze.automata.Inclusion;
import dev.frieze.automata.Languages;
import dev.frieze.automata.Machine;
import dev.frieze.automata.Pairs;
import dev.frieze.model.Proof;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** A reason for safety that points to a mistake in the model rather than to a sound protocol. */
public enum Vacuity {
  NOTHING_INITIAL,
  NOTHING_BAD,
  /** Each bad word has a letter that is in no initial word, and that no step brings in. */
  LETTERS,
  /**
   * Each bad word begins with a letter that no initial word begins with, nor any step puts first.
   */
  FIRST_LETTER,
  /** No bad word is as long as an initial one. */
  LENGTHS;

  /** The proof by the first reason that applies. */
  public static Optional<Safety.Safe> proof(Question question, Allowance allowance) {
    for (Vacuity reason : values()) {
      Automaton invariant = reason.invariant(question, allowance);
      boolean excludesBad =
          reason == NOTHING_INITIAL
              ? question.initial().isEmpty()
              : Inclusion.shortest(Languages.intersection(question.bad(), invariant), allowance)
                  .isEmpty();
      if (excludesBad) {
        return Optional.of(
            new Safety.Safe(
                new Proof.Inductive(invariant.reduced(allowance)), Optional.of(reason)));
      }
    }
    return Optional.empty();
  }

  private Automaton invariant(Question question, Allowance allowance) {
    return switch (this) {
      case NOTHING_INITIAL -> question.initial();
      case NOTHING_BAD -> Automaton.universal(question.letters());
      case LETTERS -> spelled(question, false).build(allowance);
      case FIRST_LETTER -> spelled(question, true).build(allowance);
      case LENGTHS -> asLongAs(question.initial(), question.letters(), allowance).build(allowance);
    };
  }

  /** The words that hold only letters that can come about: anywhere, or in the first position. */
  private static Machine spelled(Question question, boolean firstOnly) {
    BitSet letters = new BitSet();
    forEachEdge(question.initial(), firstOnly, (letter, to) -> letters.set(letter));
    forEachEdge(
        question.steps().pairs(),
        firstOnly,
        (pair, to) -> {
          if (!Pairs.copies(pair)) {
            letters.set(Pairs.output(pair));
          }
        });
    return Machine.of(
        List.of(new int[1]),
        free -> true,
        (free, moves) -> {
          for (int letter = 0; letter < question.letters(); letter++) {
            if (free[0] == 1 || letters.get(letter)) {
              moves.add(letter, firstOnly ? 1 : 0);
            }
          }
        });
  }

  private static void forEachEdge(
      Automaton automaton, boolean firstOnly, Automaton.EdgeVisitor visitor) {
    for (int state :
        firstOnly ? automaton.starts() : IntStream.range(0, automaton.states()).toArray()) {
      automaton.forEachEdge(state, visitor);
    }
  }

  private static Machine asLongAs(Automaton words, int letters, Allowance allowance) {
    Automaton lengths = words.relabel(letter -> 0).build(allowance);
    return Machine.of(
        Machine.tuples(lengths.starts()),
        state -> lengths.accepts(state[0]),
        (state, moves) ->
            lengths.forEachEdge(
                state[0],
                (unused, to) -> {
                  for (int letter = 0; letter < letters; letter++) {
                    moves.add(letter, to);
                  }
                }));
  }
}
