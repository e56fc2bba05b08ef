package dev.frieze.ui.trace;

import static java.util.Objects.requireNonNull;

import dev.frieze.ide.traces.Trace;
import dev.frieze.ui.editing.Palette;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.IntConsumer;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.ScrollBar;
import org.jspecify.annotations.Nullable;

/** Scrolls through a trace, and selects its rows by mouse and by key. */
final class TraceTable {
  /** How many rows keep their values, which is more than a screen shows. */
  private static final int REMEMBERED = 400;

  private final Canvas canvas;
  private final IntConsumer picked;
  private final Map<Integer, List<String>> values = new HashMap<>();
  private @Nullable Trace trace;
  private @Nullable Grid grid;
  private int selected;

  /** The two callbacks take the row that the user selects, or double-clicks. */
  TraceTable(Composite parent, IntConsumer picked, IntConsumer opened) {
    this.picked = picked;
    canvas = new Canvas(parent, SWT.DOUBLE_BUFFERED | SWT.H_SCROLL | SWT.V_SCROLL);
    canvas.addListener(SWT.Paint, this::paint);
    canvas.addListener(SWT.Resize, event -> measure());
    canvas.addListener(SWT.KeyDown, this::press);
    canvas.addListener(SWT.MouseHover, event -> canvas.setToolTipText(valueAt(event)));
    canvas.addListener(SWT.MouseDoubleClick, event -> rowAt(event).ifPresent(opened));
    canvas.addListener(
        SWT.MouseDown,
        event -> {
          canvas.forceFocus();
          rowAt(event).ifPresent(picked);
        });
    canvas.getHorizontalBar().addListener(SWT.Selection, event -> canvas.redraw());
    canvas.getVerticalBar().addListener(SWT.Selection, event -> canvas.redraw());
    Palette.onChange(canvas, canvas::redraw);
    measure();
  }

  Control control() {
    return canvas;
  }

  /** Scrolls as little as brings the row, and the lane of its process, into sight. */
  void show(Trace next, int row) {
    if (grid == null || trace == null || trace.frames() != next.frames()) {
      grid = new Grid(next);
      values.clear();
    }
    trace = next;
    selected = row;
    measure();
    bring(canvas.getVerticalBar(), row, row + 1);
    for (Grid.Lane lane : grid.lanes()) {
      if (next.frames().get(row).actor().equals(Optional.of(lane.name()))) {
        bring(canvas.getHorizontalBar(), grid.edge(lane.first()), grid.edge(lane.end()));
      }
    }
    canvas.redraw();
  }

  private static void bring(ScrollBar bar, int from, int end) {
    bar.setSelection(Math.min(from, Math.max(bar.getSelection(), end - bar.getThumb())));
  }

  private void measure() {
    Point cell = cell();
    Rectangle area = canvas.getClientArea();
    int margin = trace == null || grid == null ? 0 : Sheet.margin(trace, grid);
    range(canvas.getHorizontalBar(), grid == null ? 0 : grid.width(), area.width / cell.x - margin);
    range(canvas.getVerticalBar(), rows(), area.height / cell.y - Sheet.HEADER);
  }

  private static void range(ScrollBar bar, int whole, int room) {
    int page = Math.max(1, room);
    bar.setValues(bar.getSelection(), 0, Math.max(whole, page), page, 1, page);
    bar.setVisible(whole > page);
  }

  private void paint(Event event) {
    Rectangle area = canvas.getClientArea();
    if (trace != null && grid != null) {
      Point scroll =
          new Point(
              canvas.getHorizontalBar().getSelection(), canvas.getVerticalBar().getSelection());
      new Sheet(event.gc, trace, grid, new Point(area.width, area.height), scroll)
          .paint(selected, this::values);
    }
  }

  private List<String> values(int row) {
    if (values.size() > REMEMBERED) {
      values.clear();
    }
    return values.computeIfAbsent(row, at -> requireNonNull(trace).frames().get(at).values());
  }

  private void press(Event event) {
    int page = canvas.getVerticalBar().getThumb();
    int row =
        switch (event.keyCode) {
          case SWT.ARROW_UP -> selected - 1;
          case SWT.ARROW_DOWN -> selected + 1;
          case SWT.PAGE_UP -> selected - page;
          case SWT.PAGE_DOWN -> selected + page;
          case SWT.HOME -> 0;
          case SWT.END -> rows();
          default -> selected;
        };
    if (row != selected && rows() > 0) {
      event.doit = false;
      picked.accept(Math.max(0, Math.min(rows() - 1, row)));
    }
  }

  private OptionalInt rowAt(Event event) {
    int line = event.y / cell().y - Sheet.HEADER;
    int row = line + canvas.getVerticalBar().getSelection();
    return line >= 0 && row < rows() ? OptionalInt.of(row) : OptionalInt.empty();
  }

  /** The whole of a text that was cut. */
  private @Nullable String valueAt(Event event) {
    OptionalInt row = rowAt(event);
    if (row.isEmpty() || trace == null || grid == null) {
      return null;
    }
    int character = event.x / cell().x - Sheet.margin(trace, grid);
    int column = grid.columnAt(character + canvas.getHorizontalBar().getSelection());
    boolean step = character < 0 || column >= trace.columns().size();
    String text =
        step ? trace.frames().get(row.getAsInt()).step() : values(row.getAsInt()).get(column);
    return text.length() > Grid.WIDEST ? LegacyActionTools.escapeMnemonics(text) : null;
  }

  private int rows() {
    return trace == null ? 0 : trace.frames().size();
  }

  private Point cell() {
    GC gc = new GC(canvas);
    Point cell = Sheet.cell(gc);
    gc.dispose();
    return cell;
  }
}
