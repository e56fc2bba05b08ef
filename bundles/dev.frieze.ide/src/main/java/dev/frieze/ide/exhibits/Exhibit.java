package dev.frieze.ide.exhibits;

import dev.frieze.automata.Automaton;
import dev.frieze.automata.Pairs;
import dev.frieze.automata.Transducer;
import dev.frieze.automata.pushdown.Move;
import dev.frieze.automata.pushdown.Pushdown;
import dev.frieze.diagram.Graph;
import dev.frieze.language.text.StateBlock;
import dev.frieze.model.Alphabet;
import dev.frieze.model.Pattern;
import dev.frieze.model.Proof;
import dev.frieze.model.SourceRange;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;

/**
 * An automaton, transducer or pushdown, ready to be drawn and tried.
 *
 * @param graph its vertices are the states of {@code control}
 * @param moves what each symbol of {@code control} does; an automaton copies its letters
 * @param places where each state is written; empty unless they have the names of the text
 * @param writes whether it has an output worth showing
 */
public record Exhibit(
    Graph graph,
    Alphabet alphabet,
    Automaton control,
    IntFunction<Move> moves,
    List<SourceRange> places,
    boolean writes) {

  public static Exhibit of(String title, Automaton words, Alphabet alphabet) {
    return new Exhibit(
        Graph.of(title, words, alphabet),
        alphabet,
        words,
        letter -> plain(Pairs.of(letter, letter)),
        List.of(),
        false);
  }

  public static Exhibit of(String title, Transducer transducer, Alphabet alphabet) {
    return new Exhibit(
        Graph.of(title, transducer, alphabet),
        alphabet,
        transducer.pairs(),
        Exhibit::plain,
        List.of(),
        true);
  }

  public static Exhibit of(String title, Pattern.Written pattern, Alphabet alphabet) {
    if (pattern instanceof Pattern.Stacked stacked) {
      Pushdown pushdown = stacked.pushdown();
      return new Exhibit(
          Graph.of(title, stacked, alphabet),
          alphabet,
          pushdown.control(),
          pushdown.moves()::get,
          List.of(),
          true);
    }
    return of(title, ((Pattern.Regular) pattern).transducer(), alphabet);
  }

  public static Exhibit of(String title, Proof proof, Alphabet alphabet) {
    return proof instanceof Proof.Abstraction abstraction
        ? of(title, abstraction.map(), alphabet)
        : of(title, proof.automaton(), alphabet);
  }

  Exhibit named(List<StateBlock.Mention> names) {
    List<Graph.Vertex> states = new ArrayList<>();
    for (Graph.Vertex state : graph.vertices()) {
      states.add(new Graph.Vertex(names.get(states.size()).name(), state.shape(), state.start()));
    }
    Graph renamed = new Graph(graph.title(), states, graph.edges());
    List<SourceRange> ranges = names.stream().map(StateBlock.Mention::range).toList();
    return new Exhibit(renamed, alphabet, control, moves, ranges, writes);
  }

  private static Move plain(int pair) {
    return new Move(pair, Move.Kind.STAY, 0);
  }
}
