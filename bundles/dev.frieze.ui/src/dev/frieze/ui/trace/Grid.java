package dev.frieze.ui.trace;

import dev.frieze.ide.traces.Column;
import dev.frieze.ide.traces.Trace;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Where the columns of a trace stand, in characters from the left of the first. */
final class Grid {
  /** A longer value is cut, and says so; its tooltip has all of it. */
  static final int WIDEST = 40;

  private static final int GAP = 2;

  /** The columns from one up to another, which belong to one process. */
  record Lane(String name, int first, int end) {}

  private final List<Lane> lanes = new ArrayList<>();
  private final int[] edges;
  private final int steps;

  Grid(Trace trace) {
    List<Column> columns = trace.columns();
    edges = new int[columns.size() + 1];
    for (int i = 0, first = 0; i < columns.size(); i++) {
      Column column = columns.get(i);
      int width = Math.min(WIDEST, Math.max(column.name().length(), trace.widths().get(i)));
      edges[i + 1] = edges[i] + width + GAP;
      if (i + 1 == columns.size() || !columns.get(i + 1).lane().equals(column.lane())) {
        edges[i + 1] = Math.max(edges[i + 1], edges[first] + column.lane().length() + GAP);
        lanes.add(new Lane(column.lane(), first, i + 1));
        first = i + 1;
      }
    }
    steps =
        Math.min(WIDEST, trace.frames().stream().mapToInt(f -> f.step().length()).max().orElse(0));
  }

  List<Lane> lanes() {
    return lanes;
  }

  /** The left edge of a column, or of what would follow the last. */
  int edge(int column) {
    return edges[column];
  }

  int width() {
    return edges[edges.length - 1];
  }

  /** The column at some character. Outside them all, it is out of range. */
  int columnAt(int character) {
    int found = Arrays.binarySearch(edges, character);
    return found >= 0 ? found : -found - 2;
  }

  /** The characters of the longest step. */
  int steps() {
    return steps;
  }

  static String cut(String text) {
    return Elision.of(text, WIDEST);
  }
}
