package dev.frieze.ide.format;

import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.List;

/** Lines up the signs of neighbouring rows that open things of one kind. */
final class Columns {
  private static final int WIDTH = 120;
  private static final int WIDEST_GAP = 24;

  private Columns() {}

  static void align(List<Row> rows) {
    List<Row> run = new ArrayList<>();
    for (Row row : rows) {
      if (row.continues()) {
        continue;
      }
      if (!run.isEmpty() && (row.blanksBefore() > 0 || !row.matches(run.get(0)))) {
        alignRun(run);
        run.clear();
      }
      run.add(row);
    }
    alignRun(run);
  }

  /** A sign that is too far from those above it starts a new column. */
  private static void alignRun(List<Row> run) {
    for (Row.Stop stop : Row.Stop.values()) {
      List<Row.Piece> group = new ArrayList<>();
      IntSummaryStatistics columns = new IntSummaryStatistics();
      int longestRest = 0;
      for (Row.Piece piece : run.stream().flatMap(row -> row.at(stop).stream()).toList()) {
        int column = piece.row.column(piece);
        int rest = piece.row.width() - column;
        int right = Math.max(column, columns.getMax());
        if (right - Math.min(column, columns.getMin()) > WIDEST_GAP
            || right + Math.max(rest, longestRest) > WIDTH) {
          pad(group, columns.getMax());
          group.clear();
          columns = new IntSummaryStatistics();
          longestRest = 0;
        }
        group.add(piece);
        columns.accept(column);
        longestRest = Math.max(longestRest, rest);
      }
      pad(group, columns.getMax());
    }
  }

  private static void pad(List<Row.Piece> pieces, int column) {
    pieces.forEach(piece -> piece.spaces += column - piece.row.column(piece));
  }
}
