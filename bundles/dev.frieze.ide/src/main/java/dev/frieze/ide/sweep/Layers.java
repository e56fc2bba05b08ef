package dev.frieze.ide.sweep;

import dev.frieze.diagram.Diagram;
import dev.frieze.diagram.Look;
import dev.frieze.model.process.HeldState;
import dev.frieze.model.process.Instance;
import dev.frieze.model.process.RegressEdge;
import dev.frieze.model.process.State;
import dev.frieze.model.process.Sweeping;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** What is known of a search's progress layers: each state while there are few, later a sample. */
public final class Layers {
  static final Comparator<List<Long>> ORDER =
      (one, other) -> Arrays.compare(one.toArray(Long[]::new), other.toArray(Long[]::new));

  private static final int MOST_STATES = 400;

  /** Past this many stored, repeats included, not every layer is reported. */
  private static final int MOST_STORED = 4 * MOST_STATES;

  private static final int MOST_VALUES = 1000;

  /**
   * A drawing of the layers.
   *
   * @param describe says what a vertex stands for
   */
  public record Scene(Diagram diagram, Look look, IntFunction<String> describe) {}

  private final Map<State, List<Long>> states = new LinkedHashMap<>();
  private final NavigableSet<List<Long>> values = new TreeSet<>(ORDER);
  private final Set<RegressEdge> regresses = new LinkedHashSet<>();
  private List<HeldState> sample = List.of();
  private List<Long> line = List.of();
  private long held;
  private boolean few = true;

  Layers() {}

  /** Whether it still follows single states, and so must see every report. */
  boolean wantsAll() {
    return few;
  }

  void add(RegressEdge edge) {
    if (regresses.size() < MOST_VALUES) {
      regresses.add(edge);
    }
  }

  void add(Sweeping report) {
    line = report.line();
    held = report.counts().held();
    sample = report.sample().apply(2 * MOST_STATES);
    few &= held < 2 * MOST_STATES && report.counts().stored() <= MOST_STORED;
    values.add(line);
    for (HeldState state : sample) {
      values.add(state.progress());
      if (few) {
        states.put(state.state(), state.progress());
      }
    }
    few &= states.size() <= MOST_STATES && !states.isEmpty();
    if (values.size() > MOST_VALUES) {
      List<List<Long>> all = List.copyOf(values);
      IntStream.iterate(1, i -> i + 1 < all.size(), i -> i + 2)
          .forEach(i -> values.remove(all.get(i)));
    }
  }

  /** Copies what it needs now, so that the search need not wait for the drawing. */
  Supplier<Scene> scene(Instance instance) {
    List<RegressEdge> edges = List.copyOf(regresses);
    if (few) {
      return new StateScene(instance, new LinkedHashMap<>(states), sample, edges, line)::draw;
    }
    return new BandScene(List.copyOf(values), sample, held, edges, line)::draw;
  }
}
