package dev.frieze.ui.trace;

import dev.frieze.diagram.Colour;
import dev.frieze.diagram.Scheme;
import dev.frieze.diagram.Tint;
import dev.frieze.ide.traces.Frame;
import dev.frieze.ide.traces.Trace;
import dev.frieze.ui.graph.ScreenPen;
import dev.frieze.ui.parts.Themes;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;

/**
 * One painting of a trace. The steps stay at the left and the names at the top, and only what is in
 * sight is computed.
 */
final class Sheet {
  /** The rows that the names take. */
  static final int HEADER = 2;

  private static final int BRACKET = 2;

  private final GC gc;
  private final Trace trace;
  private final Grid grid;
  private final Scheme scheme;
  private final Point cell;
  private final Point size;

  /** The first character of the grid, and the first row, that are in sight. */
  private final Point scroll;

  Sheet(GC gc, Trace trace, Grid grid, Point size, Point scroll) {
    this.gc = gc;
    this.trace = trace;
    this.grid = grid;
    this.scheme = Themes.scheme();
    this.cell = cell(gc);
    this.size = size;
    this.scroll = scroll;
  }

  /** The width of a character and the height of a row. */
  static Point cell(GC gc) {
    gc.setFont(JFaceResources.getTextFont());
    Point extent = gc.stringExtent("0");
    return new Point(extent.x, extent.y + 6);
  }

  /** The characters to the left of the grid. */
  static int margin(Trace trace, Grid grid) {
    return BRACKET + digits(trace) + 1 + grid.steps() + 1;
  }

  void paint(int selected, IntFunction<List<String>> values) {
    fill(scheme.paper(), 0, 0, size.x, size.y);
    int end = Math.min(trace.frames().size(), scroll.y + size.y / cell.y);
    for (int row = scroll.y; row < end; row++) {
      values(row, values.apply(row), values.apply(Math.max(0, row - 1)));
    }
    header(y(end));
    fill(scheme.paper(), 0, 0, margin(trace, grid) * cell.x, size.y);
    for (int row = scroll.y; row < end; row++) {
      step(row, row == selected);
    }
    trace.loop().ifPresent(this::bracket);
    gc.setForeground(ScreenPen.colour(scheme.arrow()));
    gc.drawLine(0, HEADER * cell.y - 1, size.x, HEADER * cell.y - 1);
  }

  private void values(int row, List<String> now, List<String> before) {
    Optional<String> actor = trace.frames().get(row).actor();
    visibleLanes()
        .filter(lane -> actor.equals(Optional.of(lane.name())))
        .forEach(
            l -> fill(scheme.state(), x(l.first()), y(row), x(l.end()) - x(l.first()), cell.y));
    for (int column : visibleColumns()) {
      String value = Grid.cut(now.get(column));
      boolean changed = !now.get(column).equals(before.get(column));
      if (changed) {
        gc.setBackground(ScreenPen.colour(scheme.fill(Tint.ORANGE)));
        int width = gc.stringExtent(value).x + cell.x;
        gc.fillRoundRectangle(x(column) + cell.x / 2, y(row) + 2, width, cell.y - 4, 8, 8);
      }
      text(value, x(column) + cell.x, y(row), changed || row == 0 ? scheme.ink() : scheme.arrow());
    }
  }

  private void header(int bottom) {
    for (int column : visibleColumns()) {
      text(
          Grid.cut(trace.columns().get(column).name()), x(column) + cell.x, cell.y, scheme.arrow());
    }
    int left = margin(trace, grid) * cell.x;
    gc.setFont(JFaceResources.getFontRegistry().getBold(JFaceResources.TEXT_FONT));
    for (Grid.Lane lane : visibleLanes().toList()) {
      int last = x(lane.end()) - (lane.name().length() + 1) * cell.x;
      text(lane.name(), Math.min(last, Math.max(left, x(lane.first())) + cell.x), 0, scheme.ink());
      gc.setForeground(ScreenPen.colour(scheme.fill(Tint.BLUE)));
      gc.drawLine(x(lane.first()), 0, x(lane.first()), bottom);
    }
    gc.setFont(JFaceResources.getTextFont());
  }

  private void step(int row, boolean selected) {
    Frame frame = trace.frames().get(row);
    if (selected) {
      fill(scheme.fill(Tint.SKY), 0, y(row), margin(trace, grid) * cell.x, cell.y);
      gc.setForeground(ScreenPen.colour(Tint.SKY.colour()));
      gc.drawRectangle(0, y(row), size.x - 1, cell.y - 1);
    }
    String number = String.valueOf(row);
    text(number, (BRACKET + digits(trace) - number.length()) * cell.x, y(row), scheme.arrow());
    Colour ink = frame.failure().isPresent() ? Tint.RED.colour() : scheme.ink();
    text(Grid.cut(frame.step()), (BRACKET + digits(trace) + 1) * cell.x, y(row), ink);
  }

  /** An arrow from the last row back to the one that it repeats. */
  private void bracket(int loop) {
    boolean single = loop == trace.frames().size() - 1;
    int top = Math.max(-cell.y, y(loop) + cell.y / (single ? 4 : 2));
    int bottom = Math.min(size.y + cell.y, y(trace.frames().size()) - cell.y / (single ? 4 : 2));
    int tip = BRACKET * cell.x - 2;
    Rectangle clip = gc.getClipping();
    gc.setClipping(0, HEADER * cell.y, size.x, size.y);
    gc.setForeground(ScreenPen.colour(Tint.RED.colour()));
    gc.setBackground(gc.getForeground());
    gc.setLineWidth(2);
    gc.drawPolyline(new int[] {tip, bottom, 3, bottom, 3, top, tip - 3, top});
    gc.fillPolygon(new int[] {tip + 1, top, tip - 7, top - 5, tip - 7, top + 5});
    gc.setLineWidth(1);
    gc.setClipping(clip);
  }

  private Stream<Grid.Lane> visibleLanes() {
    return grid.lanes().stream().filter(lane -> x(lane.end()) > 0 && x(lane.first()) < size.x);
  }

  private int[] visibleColumns() {
    return IntStream.range(Math.max(0, grid.columnAt(scroll.x)), trace.columns().size())
        .takeWhile(column -> x(column) < size.x)
        .toArray();
  }

  private void fill(Colour colour, int x, int y, int width, int height) {
    gc.setBackground(ScreenPen.colour(colour));
    gc.fillRectangle(x, y, width, height);
  }

  private void text(String text, int x, int top, Colour ink) {
    gc.setForeground(ScreenPen.colour(ink));
    gc.drawString(text, x, top + 3, true);
  }

  private int x(int column) {
    return (margin(trace, grid) + grid.edge(column) - scroll.x) * cell.x;
  }

  private int y(int row) {
    return (HEADER + row - scroll.y) * cell.y;
  }

  private static int digits(Trace trace) {
    return String.valueOf(trace.frames().size() - 1).length();
  }
}
