package dev.frieze.language.text;

import dev.frieze.automata.Allowance;
import dev.frieze.automata.Automaton;
import dev.frieze.automata.AutomatonBuilder;
import dev.frieze.model.NearMiss;
import dev.frieze.model.SourceRange;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;

/** An automaton as a user writes it: named states, and edges that may be epsilon moves. */
public record StateBlock(
    List<Mention> starts, List<Mention> accepting, List<Arrow> arrows, SourceRange range) {
  /** How many states of one block get a warning. */
  private static final int WARNED = 20;

  /** One occurrence of a state's name. */
  public record Mention(String name, SourceRange range) {}

  /** Edges between two states, one for each symbol, or an epsilon move. */
  public record Arrow(Mention from, Mention to, boolean epsilon, List<Integer> symbols) {}

  /** Builds the automaton, and warns of the states that look like typing mistakes. */
  public Automaton build(Consumer<Diagnostic> warnings, Allowance allowance) {
    check(warnings);
    AutomatonBuilder builder = new AutomatonBuilder(allowance);
    Map<String, Integer> numbers = new HashMap<>();
    ToIntFunction<Mention> state =
        mention -> numbers.computeIfAbsent(mention.name(), name -> builder.state());
    starts.forEach(start -> builder.start(state.applyAsInt(start)));
    accepting.forEach(last -> builder.accept(state.applyAsInt(last)));
    for (Arrow arrow : arrows) {
      int from = state.applyAsInt(arrow.from());
      int to = state.applyAsInt(arrow.to());
      if (arrow.epsilon()) {
        builder.epsilon(from, to);
      }
      arrow.symbols().forEach(symbol -> builder.edge(from, symbol, to));
    }
    return builder.build();
  }

  private void check(Consumer<Diagnostic> warnings) {
    if (starts.isEmpty()) {
      throw new Refusal(range, "this block has no start state; add a line such as 'start q'");
    }
    if (accepting.isEmpty()) {
      warnings.accept(
          Diagnostic.warning(range, "this block has no accepting state, so it accepts nothing"));
      return;
    }
    Map<String, Mention> joined = new LinkedHashMap<>();
    for (Arrow arrow : arrows) {
      joined.putIfAbsent(arrow.from().name(), arrow.from());
      joined.putIfAbsent(arrow.to().name(), arrow.to());
    }
    Set<String> reached = closure(starts, Arrow::from, Arrow::to);
    Set<String> accepted = closure(accepting, Arrow::to, Arrow::from);
    for (Mention start : starts) {
      if (!joined.isEmpty()
          && !joined.containsKey(start.name())
          && !accepted.contains(start.name())) {
        throw new Refusal(
            start.range(),
            "unknown state '"
                + start.name()
                + "': no edge mentions it"
                + NearMiss.hint(start.name(), joined.keySet()));
      }
    }
    List<Mention> lost =
        accepting.stream().filter(last -> !reached.contains(last.name())).limit(WARNED).toList();
    for (Mention last : lost) {
      String hint =
          joined.containsKey(last.name())
              ? ""
              : NearMiss.suggestion(last.name(), joined.keySet()).orElse("");
      warnings.accept(
          Diagnostic.warning(
              last.range(),
              "no edge from the start reaches the accepting state '" + last.name() + "'" + hint));
    }
    if (lost.isEmpty()) {
      joined.values().stream()
          .filter(state -> !reached.contains(state.name()) || !accepted.contains(state.name()))
          .limit(WARNED)
          .forEach(
              state ->
                  warnings.accept(
                      Diagnostic.warning(
                          state.range(),
                          "state '"
                              + state.name()
                              + (reached.contains(state.name())
                                  ? "' leads to no accepting state"
                                  : "' is never reached"))));
    }
  }

  private Set<String> closure(
      List<Mention> roots, Function<Arrow, Mention> near, Function<Arrow, Mention> far) {
    Map<String, List<Arrow>> adjacent =
        arrows.stream().collect(Collectors.groupingBy(arrow -> near.apply(arrow).name()));
    Set<String> seen = new HashSet<>();
    Deque<Mention> pending = new ArrayDeque<>(roots);
    while (!pending.isEmpty()) {
      String name = pending.pop().name();
      if (seen.add(name)) {
        adjacent.getOrDefault(name, List.of()).forEach(arrow -> pending.push(far.apply(arrow)));
      }
    }
    return seen;
  }
}
