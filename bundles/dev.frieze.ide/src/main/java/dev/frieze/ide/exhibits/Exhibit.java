package dev.frieze.ide.exhibits;

import dev.frieze.automata.Automaton;
import dev.frieze.automata.Pairs;
import dev.frieze.automata.Transducer;
import dev.frieze.automata.pushdown.Move;
import dev.frieze.automata.pushdown.Pushdown;
import dev.frieze.diagram.Graph;
import dev.frieze.model.Alphabet;
import dev.frieze.model.Pattern;
import java.util.function.IntFunction;

/**
 * An automaton, transducer or pushdown, ready to be drawn and tried.
 *
 * @param graph its vertices are the states of {@code control}
 * @param moves what each symbol of {@code control} does; an automaton copies its letters
 * @param writes whether it has an output worth showing
 */
public record Exhibit(
    Graph graph, Alphabet alphabet, Automaton control, IntFunction<Move> moves, boolean writes) {

  public static Exhibit of(String title, Automaton words, Alphabet alphabet) {
    return new Exhibit(
        Graph.of(title, words, alphabet),
        alphabet,
        words,
        letter -> plain(Pairs.of(letter, letter)),
        false);
  }

  public static Exhibit of(String title, Transducer transducer, Alphabet alphabet) {
    return new Exhibit(
        Graph.of(title, transducer, alphabet), alphabet, transducer.pairs(), Exhibit::plain, true);
  }

  public static Exhibit of(String title, Pattern.Written pattern, Alphabet alphabet) {
    if (pattern instanceof Pattern.Stacked stacked) {
      Pushdown pushdown = stacked.pushdown();
      return new Exhibit(
          Graph.of(title, stacked, alphabet),
          alphabet,
          pushdown.control(),
          pushdown.moves()::get,
          true);
    }
    return of(title, ((Pattern.Regular) pattern).transducer(), alphabet);
  }

  private static Move plain(int pair) {
    return new Move(pair, Move.Kind.STAY, 0);
  }
}
