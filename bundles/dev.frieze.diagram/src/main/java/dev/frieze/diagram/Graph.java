package dev.frieze.diagram;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;

import dev.frieze.automata.Automaton;
import dev.frieze.automata.Transducer;
import dev.frieze.automata.pushdown.Move;
import dev.frieze.model.Alphabet;
import dev.frieze.model.Labels;
import dev.frieze.model.Pattern;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;

/** What a drawing shows. It has at most one edge from any state to any other. */
public record Graph(String title, List<State> states, List<Edge> edges) {
  public Graph {
    states = List.copyOf(states);
    edges = List.copyOf(edges);
  }

  /** A state, named as in printed source. */
  public record State(String name, boolean start, boolean accepting) {}

  /** All moves between two states, which are given by their indices. */
  public record Edge(int from, int to, List<String> labels) {
    public Edge {
      labels = List.copyOf(labels);
    }
  }

  public static Graph of(String title, Transducer transducer, Alphabet alphabet) {
    return of(title, transducer.pairs(), pairs -> Labels.ofPairs(pairs, alphabet));
  }

  public static Graph of(String title, Pattern.Stacked pattern, Alphabet alphabet) {
    return of(title, pattern.pushdown().control(), moves -> labels(moves, pattern, alphabet));
  }

  private static Graph of(
      String title, Automaton automaton, Function<List<Integer>, List<String>> spelling) {
    BitSet starts = new BitSet();
    Arrays.stream(automaton.starts()).forEach(starts::set);
    List<State> states = new ArrayList<>();
    List<Edge> edges = new ArrayList<>();
    for (int state = 0; state < automaton.states(); state++) {
      int from = state;
      states.add(new State("q" + from, starts.get(from), automaton.accepts(from)));
      Map<Integer, List<Integer>> symbols = new TreeMap<>();
      automaton.forEachEdge(
          from, (symbol, to) -> symbols.computeIfAbsent(to, key -> new ArrayList<>()).add(symbol));
      symbols.forEach((to, merged) -> edges.add(new Edge(from, to, spelling.apply(merged))));
    }
    return new Graph(title, states, edges);
  }

  /** Only moves that treat the stack alike can share a label. */
  private static List<String> labels(
      List<Integer> moves, Pattern.Stacked pattern, Alphabet alphabet) {
    Map<String, List<Integer>> pairs =
        moves.stream()
            .map(pattern.pushdown().moves()::get)
            .collect(
                groupingBy(
                    move -> effect(move, pattern.stackSymbols()),
                    LinkedHashMap::new,
                    mapping(Move::pair, toList())));
    List<String> labels = new ArrayList<>();
    pairs.forEach(
        (effect, alike) ->
            Labels.ofPairs(alike, alphabet).forEach(label -> labels.add(label + effect)));
    return labels;
  }

  private static String effect(Move move, List<String> stackSymbols) {
    return switch (move.kind()) {
      case STAY -> "";
      case PUSH -> " push " + stackSymbols.get(move.symbol());
      case POP -> " pop " + stackSymbols.get(move.symbol());
    };
  }
}
