package dev.frieze.synthesis.guess;

import dev.frieze.automata.Automaton;
import dev.frieze.automata.Reachability;
import dev.frieze.synthesis.sat.Formula;
import dev.frieze.synthesis.sat.OpenWord;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;

/**
 * Demands that a sketch move a long movable word, by unrolling its run on one that the solver
 * spells. A pattern is non-trivial exactly when it does so for every meaning of "long"; and a word
 * as long as the product of the two automata has a loop, so the demand has to be raised only a few
 * times.
 */
final class NonTriviality {
  private static final int QUICK_SLACK = 3;

  private final Sketch sketch;
  private final Formula formula;
  private final Automaton movable;
  private final int[] letters;

  /** How much longer than the least length the word may be. */
  private final int slack;

  private int least;

  /** The movable words must come as a deterministic automaton that is not empty. */
  NonTriviality(Sketch sketch, Automaton movable, Thoroughness thoroughness) {
    this.sketch = sketch;
    this.formula = sketch.formula();
    this.movable = movable;
    this.letters = movable.symbols();
    // Cutting loops out, before and after a changed letter, brings any longer word within this
    // slack.
    boolean complete = thoroughness == Thoroughness.COMPLETE || !Reachability.isInfinite(movable);
    this.slack = complete ? 2 * sketch.states() * movable.states() : QUICK_SLACK;
  }

  /** Demands a longer word than before. */
  void raise() {
    least = !Reachability.isInfinite(movable) ? 0 : least == 0 ? sketch.states() : 2 * least;
    int[] state = sketch.start();
    int[] word = OpenWord.only(0, movable.states());
    int going = Formula.TRUE;
    IntList changes = new IntArrayList();
    for (int i = 0; i < least + slack; i++) {
      int goesOn = i < least ? Formula.TRUE : formula.variable();
      formula.implies(goesOn, going);
      endUnless(goesOn, going, state, word);
      int[] letter = formula.choice(letters.length);
      int changed = formula.variable();
      formula.implies(changed, goesOn);
      changes.add(changed);
      state = stepSketch(state, letter, goesOn, changed);
      word = stepMovable(word, letter, goesOn);
      going = goesOn;
    }
    endUnless(Formula.FALSE, going, state, word);
    formula.clause(changes.toIntArray());
  }

  private void endUnless(int goesOn, int going, int[] state, int[] word) {
    for (int q = 0; q < state.length; q++) {
      formula.clause(goesOn, -going, -state[q], sketch.accepts(q));
    }
    for (int q = 0; q < word.length; q++) {
      formula.clause(goesOn, -going, -word[q], movable.accepts(q) ? Formula.TRUE : Formula.FALSE);
    }
  }

  private int[] stepSketch(int[] state, int[] letter, int goesOn, int changed) {
    int[] next = formula.choice(state.length);
    for (int a = 0; a < letters.length; a++) {
      for (int from = 0; from < state.length; from++) {
        for (int to = 0; to < next.length; to++) {
          formula.clause(
              -goesOn, -letter[a], -state[from], -next[to], sketch.reads(from, letters[a], to));
          formula.clause(
              -changed, -letter[a], -state[from], -next[to], sketch.changes(from, letters[a], to));
        }
      }
    }
    return next;
  }

  private int[] stepMovable(int[] word, int[] letter, int goesOn) {
    int[] next = formula.choice(word.length);
    for (int a = 0; a < letters.length; a++) {
      for (int from = 0; from < word.length; from++) {
        int to = movable.next(from, letters[a]);
        formula.clause(-goesOn, -letter[a], -word[from], to < 0 ? Formula.FALSE : next[to]);
      }
    }
    return next;
  }
}
