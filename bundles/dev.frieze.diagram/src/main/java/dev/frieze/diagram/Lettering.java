package dev.frieze.diagram;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;

/** Sets users' text in lines of a fixed-width font. */
final class Lettering {
  private static final int COLUMNS = 28;

  private static final int ABRIDGED = 4 * COLUMNS;

  private Lettering() {}

  /** Labels between commas, as many to a line as fit. A label too long breaks at its spaces. */
  static List<String> lines(List<String> labels) {
    List<String> lines = new ArrayList<>();
    StringBuilder line = new StringBuilder();
    for (int i = 0; i < labels.size(); i++) {
      String label = visible(labels.get(i)) + (i + 1 < labels.size() ? "," : "");
      for (String part :
          label.length() > 2 * COLUMNS ? label.split(" ", -1) : new String[] {label}) {
        if (!line.isEmpty() && line.length() + part.length() >= COLUMNS) {
          lines.add(line.toString());
          line.setLength(0);
        }
        line.append(line.isEmpty() ? "" : " ").append(part);
      }
    }
    if (!labels.isEmpty()) {
      lines.add(line.toString());
    }
    return lines;
  }

  /** As many of an edge's labels as take a few lines, and then what is left out. */
  static List<String> abridged(List<String> labels) {
    List<String> kept = new ArrayList<>();
    int room = ABRIDGED;
    for (String label : labels) {
      room -= label.length() + 2;
      if (room >= 0) {
        kept.add(label);
      }
    }
    if (room >= 0) {
      return labels;
    }
    if (kept.isEmpty()) {
      String first = labels.get(0);
      int end =
          first.offsetByCodePoints(0, Math.min(COLUMNS, first.codePointCount(0, first.length())));
      kept.add(first.substring(0, end) + "…");
    }
    if (kept.size() < labels.size()) {
      kept.add("and " + (labels.size() - kept.size()) + " more");
    }
    return kept;
  }

  /** The lines within a vertex. */
  static List<String> lines(Graph.Vertex vertex) {
    return switch (vertex.shape()) {
      case CIRCLE, DOUBLE_CIRCLE -> List.of(visible(vertex.name()));
      case BOX, PILL -> lines(List.of(vertex.name().split(", ", -1)));
    };
  }

  /** The room that lines take, as a width and a height. */
  static Point extent(List<String> lines) {
    return new Point(
        lines.stream().mapToDouble(Lettering::width).max().orElse(0),
        lines.size() * Diagram.LINE_HEIGHT);
  }

  /** Spells out the characters that XML forbids, or that would break or reorder a line. */
  static String visible(String text) {
    return text.codePoints()
        .mapToObj(c -> isUnprintable(c) ? "U+%04X".formatted(c) : Character.toString(c))
        .collect(joining());
  }

  static double width(String line) {
    return Diagram.COLUMN_WIDTH * line.codePoints().map(c -> isWide(c) ? 2 : 1).sum();
  }

  private static boolean isUnprintable(int c) {
    return switch (Character.getType(c)) {
      case Character.CONTROL,
          Character.FORMAT,
          Character.SURROGATE,
          Character.LINE_SEPARATOR,
          Character.PARAGRAPH_SEPARATOR ->
          true;
      default -> c == 0xFFFE || c == 0xFFFF;
    };
  }

  /** East Asian scripts and emoji begin here. Too much room for the others does no harm. */
  private static boolean isWide(int c) {
    return c >= 0x2E80;
  }
}
