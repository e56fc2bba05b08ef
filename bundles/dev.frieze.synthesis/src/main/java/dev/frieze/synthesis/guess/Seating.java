package dev.frieze.synthesis.guess;

import dev.frieze.automata.Allowance;
import dev.frieze.automata.Machine;
import dev.frieze.automata.Pairs;
import dev.frieze.automata.Transducer;
import dev.frieze.synthesis.sat.Formula;
import dev.frieze.synthesis.sat.OpenWord;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * A renaming for each seat. A position's seat is its distance from either end, counted exactly
 * within a margin and then modulo a period. Its transducer is far larger than this table.
 */
final class Seating implements RewritingGuesser.Template {
  private final int margin;
  private final int counts;
  private final int letters;
  private final Formula formula;

  /** By the counts from the left and from the right, the letter read and the letter written. */
  private final int[][][][] renamings;

  /** Ranks run from 1, by the sum of margin and period, and then by the margin. */
  Seating(int rank, int letters, Formula formula) {
    int sum = 1;
    int rest = rank - 1;
    while (rest >= sum) {
      rest -= sum++;
    }
    this.margin = rest;
    this.counts = sum;
    this.letters = letters;
    this.formula = formula;
    this.renamings = new int[counts][counts][][];
    for (int[][][] row : renamings) {
      Arrays.setAll(row, right -> formula.permutation(letters));
    }
  }

  @Override
  public void accept(OpenWord input, OpenWord output) {
    for (int i = 0; i < input.length(); i++) {
      int[][] renaming = renamings[count(i)][count(input.length() - 1 - i)];
      for (int read : input.options(i)) {
        for (int written = 0; written < letters; written++) {
          formula.clause(-input.has(i, read), -renaming[read][written], output.has(i, written));
        }
      }
    }
  }

  /**
   * A state is the seat of the next letter. The count from the right is guessed, and ends at -1.
   */
  @Override
  public Transducer solution(Allowance allowance) {
    return new Transducer(
        Machine.of(
                Machine.tuples(new int[1], IntStream.range(-1, counts).toArray()),
                seat -> seat[1] < 0,
                (seat, moves) -> {
                  for (int right = -1; right < counts; right++) {
                    for (int read = 0; read < letters && count(right + 1) == seat[1]; read++) {
                      int written = formula.chosen(renamings[seat[0]][seat[1]][read]);
                      moves.add(Pairs.of(read, written), count(seat[0] + 1), right);
                    }
                  }
                })
            .build(allowance));
  }

  @Override
  public void excludeSolution() {
    formula.clause(
        Arrays.stream(renamings)
            .flatMap(Arrays::stream)
            .flatMap(Arrays::stream)
            .mapToInt(choice -> -choice[formula.chosen(choice)])
            .toArray());
  }

  private int count(int distance) {
    return distance < margin ? distance : margin + (distance - margin) % (counts - margin);
  }
}
