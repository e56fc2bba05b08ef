package dev.frieze.ide.sweep;

import static java.util.stream.Collectors.joining;

import dev.frieze.diagram.SweepPlot;
import dev.frieze.model.process.HeldState;
import dev.frieze.model.process.Instance;
import dev.frieze.model.process.RegressEdge;
import dev.frieze.model.process.State;
import dev.frieze.model.process.Valuation;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BinaryOperator;

/**
 * Draws each state of a small search under its progress value, numbered as it was first seen.
 *
 * @param states all that have been in memory, with their progress
 */
record StateScene(
    Instance instance,
    Map<State, List<Long>> states,
    List<HeldState> held,
    List<RegressEdge> regresses,
    List<Long> line) {

  Layers.Scene draw() {
    Map<State, HeldState.Role> roles = new HashMap<>();
    held.forEach(
        each ->
            roles.merge(
                each.state(), each.role(), BinaryOperator.maxBy(Comparator.naturalOrder())));
    Map<List<Long>, List<State>> layers = new TreeMap<>(Layers.ORDER);
    Map<State, Integer> numbers = new HashMap<>();
    states.forEach(
        (state, progress) -> {
          numbers.put(state, numbers.size() + 1);
          layers.computeIfAbsent(progress, value -> new ArrayList<>()).add(state);
        });
    int rows = (int) Math.ceil(Math.sqrt(states.size()));
    Columns columns = new Columns();
    Map<State, Integer> vertices = new HashMap<>();
    layers.forEach(
        (progress, members) -> {
          if (Layers.ORDER.compare(progress, line) >= 0) {
            columns.line();
          }
          List<Columns.Cell> cells =
              members.stream()
                  .map(
                      state ->
                          cell(
                              state,
                              numbers.getOrDefault(state, 0),
                              Optional.ofNullable(roles.get(state))))
                  .toList();
          int heading = columns.add(HeldState.spell(progress), cells, rows);
          for (int i = 0; i < members.size(); i++) {
            vertices.put(members.get(i), heading + 1 + i);
          }
        });
    for (RegressEdge edge : regresses) {
      Integer from = vertices.get(edge.source().state());
      Integer to = vertices.get(edge.target().state());
      if (from != null && to != null) {
        columns.regress(from, to);
      }
    }
    return columns.scene();
  }

  private Columns.Cell cell(State state, int number, Optional<HeldState.Role> role) {
    return new Columns.Cell(
        String.valueOf(number),
        role.map(SweepPlot::tint).orElse(SweepPlot.DELETED),
        Valuation.of(instance, state).entrySet().stream()
            .map(entry -> entry.getKey() + " = " + entry.getValue())
            .collect(
                joining(
                    ", ",
                    "State "
                        + number
                        + ", "
                        + role.map(HeldState.Role::spell).orElse("deleted")
                        + ": ",
                    "")));
  }
}
