package dev.frieze.explore.words;

import dev.frieze.automata.Automaton;
import dev.frieze.automata.Languages;
import dev.frieze.automata.Pairs;
import dev.frieze.automata.Transducer;
import dev.frieze.explore.canon.Quotient;
import dev.frieze.explore.rules.Cursor;
import dev.frieze.explore.rules.Steps;
import dev.frieze.explore.search.Space;
import dev.frieze.explore.states.Packing;
import dev.frieze.model.Budget;
import dev.frieze.model.Invariant;
import dev.frieze.model.WordSystem;
import java.util.List;

/** Steps from a word to each word that a transducer relates it to. */
public final class WordCursor extends Cursor {
  private final Automaton steps;
  private final List<Automaton> bad;

  /** For each state of the transducer, the last word for which it led to no step. */
  private final long[] barren;

  private long word;

  /** The automata are minimal, and have only words of the packing's length. */
  WordCursor(Packing packing, Automaton steps, List<Automaton> bad) {
    super(packing);
    this.steps = steps;
    this.bad = bad;
    this.barren = new long[steps.states()];
  }

  /**
   * The cursors observe the invariants.
   *
   * @param system its valid words have one length; without initial words, all of them are
   * @param classes sets of positions, in order, on which the quotient's group has every permutation
   */
  public static Space<WordCursor> space(
      WordSystem system,
      Transducer steps,
      List<Invariant> invariants,
      Quotient quotient,
      List<List<Integer>> classes,
      Budget budget) {
    Automaton pairs = steps.pairs().minimal(budget);
    List<Automaton> bad =
        invariants.stream()
            .map(claim -> claim.bad(system.valid(), budget).minimal(budget))
            .toList();
    Automaton initial =
        Languages.intersection(system.valid(), system.initial().orElse(system.valid()))
            .build(budget)
            .minimal(budget);
    return new Space<>(
        () -> new WordCursor(quotient.packing(), pairs, bad),
        quotient,
        new SortedWords(initial, quotient.packing().cells(), classes, budget));
  }

  @Override
  public boolean expand(Steps receiver) {
    word++;
    return !steps.isEmpty() && expand(receiver, 0, 0);
  }

  @Override
  public long value(int observed) {
    Automaton words = bad.get(observed);
    int state = words.isEmpty() ? -1 : 0;
    for (int position = 0; position < codes().length && state >= 0; position++) {
      state = words.next(state, codes()[position]);
    }
    return state >= 0 ? 0 : 1;
  }

  private boolean expand(Steps receiver, int position, int state) {
    if (position == codes().length) {
      receiver.taken(0);
      return true;
    }
    boolean any = false;
    int letter = codes()[position];
    int writes = writes();
    for (int edge = steps.firstEdge(state, Pairs.of(letter, 0));
        edge < steps.endEdge(state) && Pairs.input(steps.symbol(edge)) == letter;
        edge++) {
      if (barren[steps.target(edge)] != word) {
        if (!Pairs.copies(steps.symbol(edge))) {
          write(position, Pairs.output(steps.symbol(edge)));
        }
        any |= expand(receiver, position + 1, steps.target(edge));
        undo(writes);
      }
    }
    barren[state] = any ? 0 : word;
    return any;
  }
}
