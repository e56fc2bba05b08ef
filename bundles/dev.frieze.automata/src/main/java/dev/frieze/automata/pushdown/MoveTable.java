package dev.frieze.automata.pushdown;

import dev.frieze.automata.Automaton;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Numbers moves, so that they can be the symbols of a pushdown's control. */
public final class MoveTable {
  private final Map<Move, Integer> numbers = new LinkedHashMap<>();

  public int number(Move move) {
    return numbers.computeIfAbsent(move, unused -> numbers.size());
  }

  /** The pushdown whose control reads the numbers given out so far. */
  public Pushdown pushdown(Automaton control) {
    return new Pushdown(control, List.copyOf(numbers.keySet()));
  }
}
