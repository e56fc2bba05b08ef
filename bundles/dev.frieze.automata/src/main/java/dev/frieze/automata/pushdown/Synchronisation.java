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
            new Product(pushdown, from, images, tracks),
            bytes -> allowance.permit(bytes + images.bytes()))
        .map(
            labels ->
                new Mapped(
                    Word.tabulate(labels.length, i -> (int) (labels[i] >>> 32)),
                    Word.tabulate(labels.length, i -> (int) labels[i])));
  }

  /** A state holds the two control states, a state of {@code from} and a subset of {@code into}. */
  private record Product(Pushdown pushdown, Automaton from, Subsets into, Tracks tracks)
      implements StackMachine {
    @Override
    public List<int[]> starts() {
      int[] starts = pushdown.control().starts();
      return Machine.tuples(starts, starts, from.starts(), new int[] {into.start()}).stream()
          .filter(state -> tracks == Tracks.TWO || state[0] == state[1])
          .toList();
    }

    @Override
    public boolean accepts(int[] state) {
      Automaton control = pushdown.control();
      return control.accepts(state[0])
          && control.accepts(state[1])
          && from.accepts(state[2])
          && !into.accepts(state[3]);
    }

    @Override
    public void moves(int[] state, Edges edges) {
      pushdown.forEachMove(
          state[0],
          (upper, left) -> {
            if (tracks == Tracks.ONE) {
              both(state, upper, left, upper, left, edges);
            } else {
              pushdown.forEachMove(
                  state[1], (lower, right) -> both(state, upper, left, lower, right, edges));
            }
          });
    }

    private void both(int[] state, Move upper, int left, Move lower, int right, Edges edges) {
      if (upper.kind() == lower.kind()) {
        int read = symbol(Pairs.input(upper.pair()), Pairs.input(lower.pair()));
        int written = symbol(Pairs.output(upper.pair()), Pairs.output(lower.pair()));
        from.forEachTarget(
            state[2],
            read,
            to ->
                edges.add(
                    upper.kind(),
                    (long) read << 32 | written,
                    new int[] {upper.symbol(), lower.symbol()},
                    new int[] {left, right, to, into.next(state[3], written)}));
      }
    }

    private int symbol(int upper, int lower) {
      return tracks == Tracks.ONE ? upper : Pairs.of(upper, lower);
    }
  }
}
