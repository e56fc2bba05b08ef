package dev.frieze.automata.pushdown;

import dev.frieze.automata.Allowance;
import dev.frieze.automata.Automaton;
import dev.frieze.automata.Inclusion;
import dev.frieze.automata.Machine;
import dev.frieze.automata.Pairs;
import dev.frieze.automata.Tuples;
import dev.frieze.automata.Word;
import it.unimi.dsi.fastutil.ints.IntRBTreeSet;
import it.unimi.dsi.fastutil.ints.IntSortedSet;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Finds the words that a height-unambiguous pushdown cannot read. At a length with an accepting run
 * the stack's shape is known, which makes the pushdown a visibly pushdown automaton; those can be
 * determinised (Alur and Madhusudan, STOC 2004). The other lengths come from {@link RunLengths}.
 */
public final class Totality {
  private Totality() {}

  /** A shortest word of a language for which the pushdown writes nothing. */
  public static Optional<Word> unread(Pushdown pushdown, Automaton words, Allowance allowance) {
    Optional<Word> noShape =
        Inclusion.shortest(new RunLengths(pushdown, allowance).missing(words), allowance);
    Determinised determinised =
        new Determinised(pushdown, new MoveIndex(pushdown), words, new Tuples());
    Optional<Word> noRun =
        ShortestRun.of(determinised, bytes -> allowance.permit(bytes + determinised.sets().bytes()))
            .map(letters -> Word.tabulate(letters.length, i -> (int) letters[i]));
    return Stream.concat(noShape.stream(), noRun.stream()).min(Comparator.naturalOrder());
  }

  /**
   * A state is a state of {@code words} and two sets of summaries: of the runs that read the word,
   * and of those that read anything in the same shape. A summary is the control state after the
   * last open push, and the current one.
   */
  private record Determinised(Pushdown pushdown, MoveIndex index, Automaton words, Tuples sets)
      implements StackMachine {
    private static final int ANY = -1;

    @Override
    public List<int[]> starts() {
      IntSortedSet summaries = new IntRBTreeSet();
      for (int start : pushdown.control().starts()) {
        summaries.add(summary(start, start));
      }
      int[] set = {sets.number(summaries.toIntArray())};
      return Machine.tuples(words.starts(), set, set);
    }

    @Override
    public boolean accepts(int[] state) {
      return words.accepts(state[0]) && !anyAccepts(state[1]) && anyAccepts(state[2]);
    }

    @Override
    public void moves(int[] state, Moves moves) {
      int stayed = step(state[2], Move.Kind.STAY, ANY);
      int pushed = step(state[2], Move.Kind.PUSH, ANY);
      words.forEachEdge(
          state[0],
          (letter, to) -> {
            if (!isEmpty(stayed)) {
              moves.stay(letter, new int[] {to, step(state[1], Move.Kind.STAY, letter), stayed});
            }
            if (!isEmpty(pushed)) {
              int[] caller = {state[1], state[2], letter};
              moves.push(
                  letter, caller, new int[] {to, step(state[1], Move.Kind.PUSH, letter), pushed});
            }
          });
    }

    @Override
    public void pops(int[] state, int[] caller, Pops pops) {
      int popped = resume(caller[1], ANY, state[2], ANY);
      if (!isEmpty(popped)) {
        words.forEachEdge(
            state[0],
            (letter, to) ->
                pops.add(
                    letter,
                    new int[] {to, resume(caller[0], caller[2], state[1], letter), popped}));
      }
    }

    private int step(int set, Move.Kind kind, int letter) {
      IntSortedSet next = new IntRBTreeSet();
      for (int summary : sets.get(set)) {
        reading(
            summary,
            kind,
            letter,
            (move, to) -> next.add(summary(kind == Move.Kind.PUSH ? to : entry(summary), to)));
      }
      return sets.number(next.toIntArray());
    }

    /** Continues the caller's summaries by a push, one of the inner summaries, and a pop. */
    private int resume(int caller, int pushLetter, int inner, int popLetter) {
      IntSortedSet next = new IntRBTreeSet();
      for (int outer : sets.get(caller)) {
        reading(
            outer,
            Move.Kind.PUSH,
            pushLetter,
            (push, entered) -> {
              for (int summary : sets.get(inner)) {
                if (entry(summary) == entered) {
                  for (MoveIndex.Edge pop : index.popping(current(summary), push.symbol())) {
                    if (reads(pop.move(), popLetter)) {
                      next.add(summary(entry(outer), pop.target()));
                    }
                  }
                }
              }
            });
      }
      return sets.number(next.toIntArray());
    }

    private void reading(int summary, Move.Kind kind, int letter, Pushdown.MoveVisitor visitor) {
      pushdown.forEachMove(
          current(summary),
          (move, to) -> {
            if (move.kind() == kind && reads(move, letter)) {
              visitor.visit(move, to);
            }
          });
    }

    private static boolean reads(Move move, int letter) {
      return letter == ANY || Pairs.input(move.pair()) == letter;
    }

    private boolean isEmpty(int set) {
      return sets.get(set).length == 0;
    }

    private boolean anyAccepts(int set) {
      return Arrays.stream(sets.get(set))
          .anyMatch(summary -> pushdown.control().accepts(current(summary)));
    }

    private int summary(int entry, int current) {
      return Math.toIntExact((long) entry * pushdown.control().states() + current);
    }

    private int entry(int summary) {
      return summary / pushdown.control().states();
    }

    private int current(int summary) {
      return summary % pushdown.control().states();
    }
  }
}
