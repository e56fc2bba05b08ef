package dev.frieze.automata;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;

/** Set operations on regular languages. */
public final class Languages {
  private Languages() {}

  public static Automaton union(List<Automaton> parts, Allowance allowance) {
    List<int[]> starts = new ArrayList<>();
    for (int part = 0; part < parts.size(); part++) {
      starts.addAll(Machine.tuples(new int[] {part}, parts.get(part).starts()));
    }
    return Machine.of(
            starts,
            state -> parts.get(state[0]).accepts(state[1]),
            (state, moves) ->
                parts
                    .get(state[0])
                    .forEachEdge(state[1], (symbol, to) -> moves.add(symbol, state[0], to)))
        .build(allowance);
  }

  public static Machine intersection(Automaton one, Automaton other) {
    return Machine.of(
        Machine.tuples(one.starts(), other.starts()),
        state -> one.accepts(state[0]) && other.accepts(state[1]),
        (state, moves) ->
            one.forEachEdge(
                state[0],
                (symbol, to) ->
                    other.forEachTarget(state[1], symbol, also -> moves.add(symbol, to, also))));
  }

  /** The words of one language that another lacks. */
  public static Machine difference(Automaton kept, Automaton removed) {
    Subsets subsets = new Subsets(removed);
    return Machine.of(
        Machine.tuples(kept.starts(), new int[] {subsets.start()}),
        state -> kept.accepts(state[0]) && !subsets.accepts(state[1]),
        (state, moves) ->
            kept.forEachEdge(
                state[0], (symbol, to) -> moves.add(symbol, to, subsets.next(state[1], symbol))));
  }

  /** The words that are no longer than a length. */
  static Machine upTo(Automaton language, int longest) {
    return Machine.of(
        Machine.tuples(language.starts(), new int[1]),
        state -> language.accepts(state[0]),
        (state, moves) -> {
          if (state[1] < longest) {
            language.forEachEdge(state[0], (symbol, to) -> moves.add(symbol, to, state[1] + 1));
          }
        });
  }

  /** What is left of the words without their first so many symbols. */
  public static Machine suffixes(Automaton language, int dropped) {
    return Machine.of(
        Machine.tuples(Reachability.across(language, dropped, language.starts())),
        state -> language.accepts(state[0]),
        language.machine()::moves);
  }

  /** The words of one length. */
  public static Automaton ofLength(Automaton language, int length, Allowance allowance) {
    Endings endings = new Endings(language, allowance);
    // A state is one of the language, and how many letters are to come.
    return Machine.of(
            Machine.tuples(endings.starts(length), new int[] {length}),
            state -> state[1] == 0,
            (state, moves) ->
                language.forEachEdge(
                    state[0],
                    (symbol, to) -> {
                      if (state[1] > 0 && endings.after(state[1] - 1).get(to)) {
                        moves.add(symbol, to, state[1] - 1);
                      }
                    }))
        .build(allowance);
  }

  /** The words that hold at least one chosen symbol. */
  public static Machine containing(Automaton language, IntPredicate chosen) {
    return Machine.of(
        Machine.tuples(language.starts(), new int[1]),
        state -> language.accepts(state[0]) && state[1] == 1,
        (state, moves) ->
            language.forEachEdge(
                state[0],
                (symbol, to) -> moves.add(symbol, to, chosen.test(symbol) ? 1 : state[1])));
  }

  /**
   * Puts a prefix of so many of the given symbols before each word, and adds all words of those
   * symbols that are shorter than the prefix.
   */
  public static Automaton afterPrefix(
      int length, int[] symbols, Automaton rest, Allowance allowance) {
    AutomatonBuilder builder = new AutomatonBuilder(allowance);
    int state = builder.state();
    builder.start(state);
    for (int i = 0; i < length; i++) {
      int next = builder.state();
      builder.accept(state);
      for (int symbol : symbols) {
        builder.edge(state, symbol, next);
      }
      state = next;
    }
    int end = builder.state();
    builder.embed(state, rest, end);
    builder.accept(end);
    return builder.build();
  }
}
