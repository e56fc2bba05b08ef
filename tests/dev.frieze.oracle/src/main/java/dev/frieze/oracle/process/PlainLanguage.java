package dev.frieze.oracle.process;

import dev.frieze.automata.Automaton;
import dev.frieze.model.process.ProcessSystem;
import dev.frieze.model.process.Service;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** An automaton with silent moves, over the names of events, and its plain subset construction. */
public final class PlainLanguage {
  /** A move to a state. It is silent if it has no event. */
  public record Edge(Optional<String> event, int target) {}

  private final BitSet starts = new BitSet();
  private final BitSet accepting = new BitSet();
  private final List<List<Edge>> edges = new ArrayList<>();

  private PlainLanguage() {}

  /** The events of the runs that halt. */
  public static PlainLanguage of(StateGraph graph) {
    ProcessSystem system = graph.instance().system();
    PlainLanguage language = new PlainLanguage();
    for (int state = 0; state < graph.size(); state++) {
      int at = state;
      language.starts.set(state, graph.depth(state) == 0);
      language.accepting.set(
          state, system.halt().stream().allMatch(halt -> graph.value(halt, at).orElse(0) != 0));
      language.edges.add(
          graph.steps(state).stream()
              .map(
                  step ->
                      new Edge(
                          step.move().rule().event().stream()
                              .mapToObj(system.events()::name)
                              .findFirst(),
                          step.target()))
              .toList());
    }
    return language;
  }

  /** That of a system's {@code service} line. */
  public static PlainLanguage ofService(ProcessSystem system) {
    Automaton words = system.claims(Service.class).get(0).words();
    PlainLanguage language = new PlainLanguage();
    Arrays.stream(words.starts()).forEach(language.starts::set);
    Arrays.stream(words.acceptingStates()).forEach(language.accepting::set);
    for (int state = 0; state < words.states(); state++) {
      List<Edge> out = new ArrayList<>();
      words.forEachEdge(
          state, (event, to) -> out.add(new Edge(Optional.of(system.events().name(event)), to)));
      language.edges.add(out);
    }
    return language;
  }

  public boolean has(List<String> word) {
    BitSet states = closure(starts);
    for (String event : word) {
      states = after(states, event);
    }
    return states.intersects(accepting);
  }

  /** Whether the subset construction gives at most so many sets. */
  public boolean hasFewSubsets(int most) {
    List<BitSet> subsets = new ArrayList<>(List.of(closure(starts)));
    Set<BitSet> seen = new HashSet<>(subsets);
    List<String> events = events();
    for (int i = 0; i < subsets.size() && subsets.size() <= most; i++) {
      BitSet subset = subsets.get(i);
      events.stream().map(event -> after(subset, event)).filter(seen::add).forEach(subsets::add);
    }
    return subsets.size() <= most;
  }

  /** The length of a shortest word that this language has and the other lacks. */
  public OptionalInt shortestOutside(PlainLanguage other) {
    List<String> events = events();
    List<List<BitSet>> level = List.of(List.of(closure(starts), other.closure(other.starts)));
    Set<List<BitSet>> seen = new HashSet<>(level);
    for (int length = 0; !level.isEmpty(); length++) {
      List<List<BitSet>> next = new ArrayList<>();
      for (List<BitSet> pair : level) {
        if (pair.get(0).intersects(accepting) && !pair.get(1).intersects(other.accepting)) {
          return OptionalInt.of(length);
        }
        events.stream()
            .map(event -> List.of(after(pair.get(0), event), other.after(pair.get(1), event)))
            .filter(seen::add)
            .forEach(next::add);
      }
      level = next;
    }
    return OptionalInt.empty();
  }

  /** The lines that OpenFst's {@code fstcompile --acceptor} reads. Event i is label i + 1. */
  public Stream<String> inOpenFstText(List<String> events) {
    int root = edges.size();
    Stream<String> entries = starts.stream().mapToObj(start -> root + " " + start + " 0");
    Stream<String> moves =
        IntStream.range(0, root)
            .boxed()
            .flatMap(
                state ->
                    edges.get(state).stream()
                        .map(
                            edge ->
                                state
                                    + " "
                                    + edge.target()
                                    + " "
                                    + (edge.event().map(events::indexOf).orElse(-1) + 1)));
    return Stream.of(entries, moves, accepting.stream().mapToObj(Integer::toString))
        .flatMap(Function.identity());
  }

  private List<String> events() {
    return edges.stream()
        .flatMap(List::stream)
        .flatMap(edge -> edge.event().stream())
        .distinct()
        .toList();
  }

  private BitSet after(BitSet states, String event) {
    BitSet targets = new BitSet();
    states.stream()
        .mapToObj(edges::get)
        .flatMap(List::stream)
        .filter(edge -> edge.event().equals(Optional.of(event)))
        .forEach(edge -> targets.set(edge.target()));
    return closure(targets);
  }

  private BitSet closure(BitSet states) {
    BitSet closure = (BitSet) states.clone();
    Deque<Integer> open = new ArrayDeque<>(states.stream().boxed().toList());
    while (!open.isEmpty()) {
      for (Edge edge : edges.get(open.pop())) {
        if (edge.event().isEmpty() && !closure.get(edge.target())) {
          closure.set(edge.target());
          open.push(edge.target());
        }
      }
    }
    return closure;
  }
}
