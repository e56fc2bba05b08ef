package dev.frieze.symmetry.words.logic;

import dev.frieze.automata.Machine;
import dev.frieze.automata.Pairs;
import dev.frieze.automata.Tuples;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;

/**
 * The automata of conditions. A condition may test the first letter's shared fields and the other
 * fields at any position. Its free variables are read as "for some position", and are guessed.
 */
public final class Solutions {
  // A state: the derivative, the variables still to be placed, and the shared fields of both
  // tracks.
  private static final int TERM = 0;
  private static final int UNPLACED = 1;
  private static final int READ = 2;
  private static final int WRITTEN = 3;

  private final Letters letters;
  private final Terms terms;
  private final Derivatives derivatives;

  public Solutions(Letters letters, Terms terms) {
    this.letters = letters;
    this.terms = terms;
    this.derivatives = new Derivatives(terms);
  }

  /** The words that meet a condition. */
  public Machine words(Term condition) {
    return machine(condition, false);
  }

  /** The words of pairs that meet a condition on both tracks. */
  public Machine pairs(Term condition) {
    return machine(condition, true);
  }

  private Machine machine(Term condition, boolean writes) {
    List<int[]> starts = new ArrayList<>();
    Tuples parts = letters.sharedParts();
    for (int part = 0; part < parts.size(); part++) {
      int read = part;
      int[] input = parts.get(read);
      int[] output = input.clone();
      walk(
          condition,
          0,
          input,
          output,
          writes,
          rest -> {
            int written = parts.find(output);
            if (written >= 0) {
              starts.add(new int[] {rest.id(), (int) rest.free(), read, written});
            }
          });
    }
    return Machine.of(
        starts,
        state -> state[UNPLACED] == 0 && Derivatives.atEnd(terms.term(state[TERM])) != 0,
        (state, moves) -> {
          int unplaced = state[UNPLACED];
          for (int here = unplaced; here != 0; here = (here - 1) & unplaced) {
            moves(state, here, writes, moves);
          }
          moves(state, 0, writes, moves);
        });
  }

  private void moves(int[] state, int here, boolean writes, Machine.Moves moves) {
    Term derivative = derivatives.of(terms.term(state[TERM]), Integer.toUnsignedLong(here));
    int[] output = Arrays.copyOf(letters.sharedParts().get(state[WRITTEN]), letters.digits());
    for (int letter : letters.sharing(state[READ]).toIntArray()) {
      walk(
          derivative,
          letters.sharedDigits(),
          letters.spellings().get(letter),
          output,
          writes,
          rest -> {
            int written = writes ? letters.spellings().find(output) : letter;
            if (written >= 0) {
              moves.add(
                  writes ? Pairs.of(letter, written) : letter,
                  rest.id(),
                  state[UNPLACED] & ~here,
                  state[READ],
                  state[WRITTEN]);
            }
          });
    }
  }

  /** Follows the input from a digit on, and tries each output that can still meet the term. */
  private void walk(
      Term term, int digit, int[] input, int[] output, boolean writes, Consumer<Term> visitor) {
    if (term.is(0)) {
      return;
    }
    if (digit == output.length) {
      visitor.accept(term);
      return;
    }
    Term read = term.given(Letters.readTrack(digit), input[digit]);
    if (!writes) {
      walk(read, digit + 1, input, output, false, visitor);
      return;
    }
    int track = Letters.writtenTrack(digit);
    for (int value = 0, arity = terms.arity(track); value < arity; value++) {
      output[digit] = value;
      walk(read.given(track, value), digit + 1, input, output, true, visitor);
    }
  }
}
