package dev.frieze.synthesis.safety;

import dev.frieze.automata.Automaton;
import dev.frieze.automata.Inclusion;
import dev.frieze.automata.Languages;
import dev.frieze.automata.Tracks;
import dev.frieze.automata.Transducer;
import dev.frieze.automata.Word;
import dev.frieze.model.Budget;
import dev.frieze.model.Exhausted;
import dev.frieze.model.Verdict;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;

/**
 * Regular model checking without acceleration: the words that reach a bad one, or that an initial
 * one reaches, a step at a time. At one length that always converges; at all lengths it often does.
 */
public final class Fixpoints {
  private static final int MOST_ROUNDS = 24;
  private static final int SEARCHED_LENGTH = 12;
  private static final long AUTOMATON_BYTES = 16L << 20;

  private final Automaton initial;
  private final Automaton bad;
  private final Transducer steps;
  private final Transducer backwards;
  private final Budget budget;

  private Fixpoints(Automaton initial, Automaton bad, Transducer steps, Budget budget) {
    this.initial = initial;
    this.bad = bad;
    this.steps = steps;
    this.backwards = steps.inverse(budget);
    this.budget = budget.withMemory(AUTOMATON_BYTES);
  }

  /** Decides safety, or throws {@link Exhausted}. The initial and bad words must be valid. */
  public static Safety decide(Automaton initial, Automaton bad, Transducer steps, Budget budget) {
    return new Fixpoints(initial, bad, steps, budget).decide();
  }

  private Safety decide() {
    Optional<Layers> settled =
        Exhausted.orEmpty(() -> layers(bad, backwards, initial, MOST_ROUNDS))
            .or(() -> Exhausted.orEmpty(() -> layers(initial, steps, bad, MOST_ROUNDS)));
    if (settled.isPresent() && settled.get().met().isEmpty()) {
      return new Safety.Safe();
    }
    int longest = settled.flatMap(Layers::met).map(Word::length).orElse(SEARCHED_LENGTH);
    int length = 0;
    for (; length <= longest; length++) {
      Automaton starts = Languages.ofLength(initial, length, budget);
      Optional<Layers> instance =
          Exhausted.orEmpty(() -> layers(starts, steps, bad, Integer.MAX_VALUE));
      if (instance.isEmpty()) {
        break;
      }
      if (instance.get().met().isPresent()) {
        return new Safety.Unsafe(runTo(instance.get().met().get(), instance.get().reached()));
      }
    }
    throw new Exhausted(
        Verdict.Unknown.METHOD,
        "it holds at lengths below "
            + length
            + ", but reachability does not converge for all lengths at once");
  }

  /**
   * The words within 0, 1, 2, … steps.
   *
   * @param met a word of the last layer that was looked for, if there is any
   */
  private record Layers(List<Automaton> reached, Optional<Word> met) {}

  /** Grows a language until it meets another or is closed; nothing if the rounds run out first. */
  private Optional<Layers> layers(
      Automaton start, Transducer relation, Automaton sought, int rounds) {
    List<Automaton> reached = new ArrayList<>(List.of(start));
    long bytes = 0;
    while (reached.size() <= rounds) {
      Automaton last = reached.get(reached.size() - 1);
      Optional<Word> met = Inclusion.shortest(Languages.intersection(last, sought), budget);
      Automaton next = relation.image(last, Tracks.ONE).build(budget);
      if (met.isPresent() || Inclusion.witness(next.machine(), last, budget).isEmpty()) {
        return Optional.of(new Layers(reached, met));
      }
      reached.add(Languages.union(List.of(last, next), budget).minimal(budget));
      bytes += 8L * last.edges();
      budget.permit(bytes);
    }
    return Optional.empty();
  }

  private List<Word> runTo(Word last, List<Automaton> reached) {
    Deque<Word> run = new ArrayDeque<>(List.of(last));
    for (int layer = reached.size() - 2; layer >= 0; layer--) {
      Automaton before = backwards.image(Automaton.of(run.getFirst()), Tracks.ONE).build(budget);
      run.addFirst(
          Inclusion.shortest(Languages.intersection(before, reached.get(layer)), budget)
              .orElseThrow());
    }
    return List.copyOf(run);
  }
}
