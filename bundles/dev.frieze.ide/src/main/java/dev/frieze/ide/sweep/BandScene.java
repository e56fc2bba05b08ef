package dev.frieze.ide.sweep;

import static java.util.Objects.requireNonNull;

import dev.frieze.analysis.Prose;
import dev.frieze.diagram.SweepPlot;
import dev.frieze.model.process.HeldState;
import dev.frieze.model.process.RegressEdge;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.IntStream;

/**
 * Draws a large search as a few bands of layers, each with how many states it holds in each role.
 * The layer on the line is a band by itself.
 *
 * @param values some of the progress values so far, in order
 * @param held how many states the sample stands for
 */
record BandScene(
    List<List<Long>> values,
    List<HeldState> sample,
    long held,
    List<RegressEdge> regresses,
    List<Long> line) {
  private static final int BANDS = 5;

  Layers.Scene draw() {
    NavigableSet<List<Long>> all = new TreeSet<>(Layers.ORDER);
    all.addAll(values);
    all.add(line);
    sample.forEach(state -> all.add(state.progress()));
    regresses.forEach(
        edge -> all.addAll(List.of(edge.source().progress(), edge.target().progress())));
    List<List<Long>> sorted = List.copyOf(all);
    NavigableSet<List<Long>> firsts = new TreeSet<>(Layers.ORDER);
    IntStream.range(0, BANDS).forEach(band -> firsts.add(sorted.get(band * sorted.size() / BANDS)));
    firsts.add(line);
    Optional.ofNullable(all.higher(line)).ifPresent(firsts::add);
    Columns columns = new Columns();
    NavigableMap<List<Long>, Integer> headings = new TreeMap<>(Layers.ORDER);
    for (List<Long> first : firsts) {
      if (first.equals(line)) {
        columns.line();
      }
      String heading =
          HeldState.spell(first) + (first.equals(line) || first.equals(all.last()) ? "" : " …");
      List<HeldState> members =
          sample.stream().filter(state -> first.equals(firsts.floor(state.progress()))).toList();
      headings.put(first, columns.add(heading, cells(members), HeldState.Role.values().length));
    }
    for (RegressEdge edge : regresses) {
      columns.regress(
          requireNonNull(headings.floorEntry(edge.source().progress())).getValue(),
          requireNonNull(headings.floorEntry(edge.target().progress())).getValue());
    }
    return columns.scene();
  }

  private List<Columns.Cell> cells(List<HeldState> members) {
    List<Columns.Cell> cells = new ArrayList<>();
    for (HeldState.Role role : HeldState.Role.values()) {
      long count = members.stream().filter(state -> state.role() == role).count();
      if (count > 0) {
        String name =
            (held == sample.size() ? "" : "~")
                + Prose.number(BigInteger.valueOf(count * held / sample.size()))
                + " "
                + role.spell();
        cells.add(new Columns.Cell(name, SweepPlot.tint(role), name + " states"));
      }
    }
    if (cells.isEmpty()) {
      return sample.isEmpty() && held > 0
          ? List.of(
              new Columns.Cell(
                  "all kept", SweepPlot.tint(HeldState.Role.LIVE), "No state is deleted"))
          : List.of(new Columns.Cell("deleted", SweepPlot.DELETED, "These states are deleted"));
    }
    return cells;
  }
}
