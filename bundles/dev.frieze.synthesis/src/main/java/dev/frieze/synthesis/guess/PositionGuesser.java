package dev.frieze.synthesis.guess;

import dev.frieze.automata.Allowance;
import dev.frieze.automata.Transducer;
import dev.frieze.automata.Word;
import dev.frieze.model.Condition;
import dev.frieze.symmetry.Structure;
import dev.frieze.synthesis.goal.Candidates;
import dev.frieze.synthesis.goal.Counterexample;
import dev.frieze.synthesis.goal.Markers;
import dev.frieze.synthesis.goal.Problem;
import dev.frieze.synthesis.goal.Referee;
import dev.frieze.synthesis.sat.Formula;
import dev.frieze.synthesis.sat.OpenWord;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * Guesses permutations of positions, as transducers that move one marker among blanks, and lifts
 * them to the real letters. The search does not grow with the alphabet.
 */
public final class PositionGuesser implements Guesser {
  /** The permutations of the lengths up to this one are constrained from the start. */
  private static final int SEEDED_LENGTH = 7;

  /** At one of so many of the longest of those lengths, some position must move. */
  private static final int MOVING_LENGTHS = 3;

  private final int letters;
  private final Allowance allowance;
  private final Referee markerReferee;
  private final TransducerGuesser markers;
  private final Images images;

  /** The problem of the candidates must require a total permutation. */
  public PositionGuesser(Candidates candidates, int states, Formula formula, Allowance allowance) {
    Structure marked = Structure.withoutSteps(2, Markers.words(allowance));
    Problem bijection =
        Problem.of(marked, List.copyOf(Condition.SYMMETRY), allowance).deterministic(allowance);
    this.letters = candidates.problem().letters();
    this.allowance = allowance;
    this.markerReferee = new Referee(bijection, allowance);
    this.markers =
        new TransducerGuesser(
            new Candidates(bijection, allowance),
            List.of(),
            states,
            Thoroughness.QUICK,
            formula,
            allowance);
    this.images =
        new Images(
            candidates,
            formula,
            length -> formula.permutation(destinations(length)),
            Images.Listener.NONE,
            allowance);
    candidates.forced().forEach(images::force);
    int longest = Math.max(SEEDED_LENGTH, states + 2);
    IntList moved = new IntArrayList();
    for (int length = 1; length <= longest; length++) {
      int[][] moves = images.permutation(length);
      for (int position = 0; position < length && length > longest - MOVING_LENGTHS; position++) {
        moved.add(-moves[position][position]);
      }
    }
    formula.clause(moved.toIntArray());
  }

  @Override
  public Optional<Transducer> next() {
    return Cegar.search(markers, markerReferee::refute)
        .map(found -> Markers.lift(found, letters, allowance));
  }

  @Override
  public void exclude(Counterexample counterexample) {
    if (!images.learn(counterexample)) {
      markers.excludeLast();
    }
  }

  private int[][] destinations(int length) {
    int[][] destinations = new int[length][length];
    for (int position = 0; position < length; position++) {
      int from = position;
      OpenWord image = markers.imageOf(Word.tabulate(length, i -> i == from ? 1 : 0));
      Arrays.setAll(destinations[from], to -> image.has(to, 1));
    }
    return destinations;
  }
}
