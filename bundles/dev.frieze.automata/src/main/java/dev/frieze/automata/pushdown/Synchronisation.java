package dev.frieze.automata.pushdown;

import dev.frieze.automata.Allowance;
import dev.frieze.automata.Automaton;
import dev.frieze.automata.Machine;
import dev.frieze.automata.Pairs;
import dev.frieze.automata.Subsets;
import dev.frieze.automata.Tracks;
import dev.frieze.automata.Word;
import java.util.List;
import java.util.Optional;
import java.util.function.IntUnaryOperator;

/**
 * A pushdown that runs in step with itself, one copy on each track of a regular language. What this
 * finds is real for any pushdown; it finds everything only for a height-unambiguous one.
 */
public final class Synchronisation {
  private Synchronisation() {}

  /** A word and what the pushdown writes for it. */
  public record Mapped(Word word, Word image) {}

  /** A shortest word of one language for which the pushdown writes a word outside another. */
  public static Optional<Mapped> escape(
      Pushdown pushdown, Automaton from, Automaton into, Tracks tracks, Allowance allowance) {
    Subsets images = new Subsets(into);
    return ShortestRun.of(
            new Product(pushdown.control(), new MoveIndex(pushdown), from, images, tracks),
            bytes -> allowance.permit(bytes + images.bytes()))
        .map(
            labels ->
                new Mapped(
                    Word.tabulate(labels.length, i -> (int) (labels[i] >>> 32)),
                    Word.tabulate(labels.length, i -> (int) labels[i])));
  }

  /** A state holds the two control states, a state of {@code from} and a subset of {@code into}. */
  private record Product(
      Automaton control, MoveIndex index, Automaton from, Subsets into, Tracks tracks)
      implements StackMachine {
    @Override
    public List<int[]> starts() {
      int[] starts = control.starts();
      return Machine.tuples(starts, starts, from.starts(), new int[] {into.start()}).stream()
          .filter(state -> tracks == Tracks.TWO || state[0] == state[1])
          .toList();
    }

    @Override
    public boolean accepts(int[] state) {

      return control.accepts(state[0])
          && control.accepts(state[1])
          && from.accepts(state[2])
          && !into.accepts(state[3]);
    }

    @Override
    public void moves(int[] state, Moves moves) {
      from.forEachEdge(
          state[2],
          (read, to) -> {
            for (MoveIndex.Edge upper :
                index.reading(state[0], tracks == Tracks.ONE ? read : Pairs.input(read))) {
              for (MoveIndex.Edge lower :
                  tracks == Tracks.ONE
                      ? List.of(upper)
                      : index.reading(state[1], Pairs.output(read))) {
                move(state, upper, lower, to, moves);
              }
            }
          });
    }

    @Override
    public void pops(int[] state, int[] top, Pops pops) {
      for (MoveIndex.Edge upper : index.popping(state[0], top[0])) {
        for (MoveIndex.Edge lower :
            tracks == Tracks.ONE ? List.of(upper) : index.popping(state[1], top[1])) {
          from.forEachTarget(
              state[2],
              symbol(upper, lower, Pairs::input),
              to -> pops.add(label(upper, lower), target(state, upper, lower, to)));
        }
      }
    }

    private void move(
        int[] state, MoveIndex.Edge upper, MoveIndex.Edge lower, int to, Moves moves) {
      if (upper.move().kind() != lower.move().kind()) {
        return;
      }
      int[] target = target(state, upper, lower, to);
      if (upper.move().kind() == Move.Kind.STAY) {
        moves.stay(label(upper, lower), target);
      } else {
        moves.push(
            label(upper, lower), new int[] {upper.move().symbol(), lower.move().symbol()}, target);
      }
    }

    private int[] target(int[] state, MoveIndex.Edge upper, MoveIndex.Edge lower, int to) {
      int written = symbol(upper, lower, Pairs::output);
      return new int[] {upper.target(), lower.target(), to, into.next(state[3], written)};
    }

    private long label(MoveIndex.Edge upper, MoveIndex.Edge lower) {
      return (long) symbol(upper, lower, Pairs::input) << 32 | symbol(upper, lower, Pairs::output);
    }

    /** What two edges read together, or write. */
    private int symbol(MoveIndex.Edge upper, MoveIndex.Edge lower, IntUnaryOperator side) {
      int letter = side.applyAsInt(upper.move().pair());
      return tracks == Tracks.ONE ? letter : Pairs.of(letter, side.applyAsInt(lower.move().pair()));
    }
  }
}
