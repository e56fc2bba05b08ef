package dev.frieze.diagram;

import dev.frieze.model.process.HeldState;
import dev.frieze.model.process.SweepCounts;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.stream.LongStream;

/**
 * The states in memory, stacked by role, over the progress value of the line. Time is counted in
 * states stored, so that neither the machine nor a pause shows in it.
 */
public record SweepPlot(List<SweepHistory.Moment> moments) {
  public static final Tint DELETED = Tint.GREY;
  public static final Tint REGRESS = Tint.RED;

  private static final Box PRINTED = new Box(new Point(0, 0), 760, 400);
  private static final double GAP = 8;
  private static final double ROW = Diagram.LINE_HEIGHT;

  /** The share of the height that the progress value has. */
  private static final double LOWER = 0.3;

  /** From the bottom of the stack up. */
  private static final List<HeldState.Role> STACK =
      List.of(HeldState.Role.PERSISTENT, HeldState.Role.TRANSIENT, HeldState.Role.LIVE);

  /** A part of the plot, in which the states stored run to the right and some value runs up. */
  private record Panel(Box box, long stored, long least, long most) {
    Point at(long x, long y) {
      return new Point(
          box.corner().x() + box.width() * x / Math.max(1, stored),
          box.end().y() - box.height() * ((double) y - least) / Math.max(1, (double) most - least));
    }
  }

  public static Tint tint(HeldState.Role role) {
    return switch (role) {
      case LIVE -> Tint.SKY;
      case TRANSIENT -> Tint.GREEN;
      case PERSISTENT -> Tint.ORANGE;
    };
  }

  public String svg(String title) {
    return Svg.of(title, PRINTED, pen -> paint(pen, PRINTED, Scheme.PRINT));
  }

  /** Paints nothing until there is a moment, and room for it. */
  public void paint(Pen pen, Box whole, Scheme scheme) {
    if (moments.isEmpty()) {
      return;
    }
    SweepCounts last = moments.get(moments.size() - 1).counts();
    long most = moments.stream().mapToLong(moment -> moment.counts().held()).max().orElseThrow();
    LongSummaryStatistics line =
        moments.stream().flatMapToLong(moment -> moment.line().stream()).summaryStatistics();
    boolean measured = line.getCount() > 0;
    double margin =
        2 * GAP
            + LongStream.of(most, measured ? line.getMin() : 0, measured ? line.getMax() : 0)
                .mapToDouble(value -> Lettering.width(number(value)))
                .max()
                .orElseThrow();
    Point corner = new Point(whole.corner().x() + margin, legend(pen, whole, last, scheme) + ROW);
    double width = whole.end().x() - 2 * GAP - corner.x();
    double height = whole.end().y() - GAP - ROW - corner.y();
    if (Math.min(width, height) < 2 * ROW) {
      return;
    }
    double lower = measured && height > 8 * ROW ? LOWER * height : 0;
    Panel memory = new Panel(new Box(corner, width, height - lower), last.stored(), 0, most);
    stack(pen, memory, scheme);
    axes(pen, memory, "states in memory", scheme);
    if (lower > 0) {
      Box below =
          new Box(corner.plus(new Point(0, height - lower + 1.5 * ROW)), width, lower - 1.5 * ROW);
      Panel progress = new Panel(below, last.stored(), line.getMin(), line.getMax());
      axes(pen, progress, "progress of the line", scheme);
      line(pen, progress);
    }
    String stored = number(last.stored()) + " stored";
    write(
        pen,
        stored,
        corner.plus(new Point(width - Lettering.width(stored), height + ROW * 0.7)),
        scheme);
  }

  /** Returns where it ends below. */
  private static double legend(Pen pen, Box whole, SweepCounts last, Scheme scheme) {
    Map<String, Tint> entries = new LinkedHashMap<>();
    STACK.forEach(role -> entries.put(role.spell(), tint(role)));
    entries.put(number(last.deleted()) + " deleted", DELETED);
    entries.put("regress edges: " + number(last.regressEdges()), REGRESS);
    entries.put("sweeps: " + number(last.sweeps()), Tint.BLUE);
    Point at = whole.corner().plus(new Point(GAP, GAP + ROW / 2));
    for (Map.Entry<String, Tint> entry : entries.entrySet()) {
      double width = Lettering.width(entry.getKey()) + ROW + GAP;
      if (at.x() + width > whole.end().x()) {
        at = new Point(whole.corner().x() + GAP, at.y() + ROW);
      }
      Box swatch = Box.around(at.plus(new Point(GAP / 2, 0)), new Point(GAP + 1, GAP + 1));
      pen.box(swatch, 1, scheme.fill(entry.getValue()), entry.getValue().colour(), 1);
      write(pen, entry.getKey(), at.plus(new Point(ROW - 2, 0)), scheme);
      at = at.plus(new Point(width, 0));
    }
    return at.y() + ROW;
  }

  /** Each role is painted with all that lies under it, from the top of the stack down. */
  private void stack(Pen pen, Panel panel, Scheme scheme) {
    for (int top = STACK.size(); top > 0; top--) {
      List<HeldState.Role> under = STACK.subList(0, top);
      List<Point> edge = new ArrayList<>(List.of(panel.at(0, 0)));
      for (SweepHistory.Moment moment : moments) {
        SweepCounts counts = moment.counts();
        edge.add(panel.at(counts.stored(), under.stream().mapToLong(counts::held).sum()));
      }
      Tint tint = tint(STACK.get(top - 1));
      List<Point> area = new ArrayList<>(edge);
      area.add(panel.at(panel.stored(), 0));
      pen.polygon(area, scheme.paper().towards(tint.colour(), 0.7));
    }
  }

  /** A mark at the top stands for regress edges. */
  private void line(Pen pen, Panel panel) {
    List<Point> path = new ArrayList<>();
    long regressEdges = 0;
    for (SweepHistory.Moment moment : moments) {
      SweepCounts counts = moment.counts();
      moment.line().ifPresent(value -> path.add(panel.at(counts.stored(), value)));
      if (counts.regressEdges() > regressEdges) {
        Point top = panel.at(counts.stored(), panel.most());
        stroke(pen, List.of(top, top.plus(new Point(0, GAP))), REGRESS.colour(), 2);
      }
      regressEdges = counts.regressEdges();
    }
    stroke(pen, path, Tint.BLUE.colour(), 1.5);
  }

  private static void axes(Pen pen, Panel panel, String name, Scheme scheme) {
    Box box = panel.box();
    Point origin = new Point(box.corner().x(), box.end().y());
    stroke(pen, List.of(box.corner(), origin, box.end()), scheme.arrow(), 1);
    write(pen, name, box.corner().plus(new Point(GAP, -ROW / 2)), scheme);
    for (long value : new long[] {panel.least(), panel.most()}) {
      String label = number(value);
      write(
          pen,
          label,
          panel.at(0, value).minus(new Point(Lettering.width(label) + GAP / 2, 0)),
          scheme);
    }
  }

  private static void stroke(Pen pen, List<Point> points, Colour colour, double width) {
    List<Diagram.Curve> straight =
        points.stream().map(point -> new Diagram.Curve(point, point, point)).toList();
    pen.line(points.get(0), straight, colour, width);
  }

  /** From a place on, to the right. */
  private static void write(Pen pen, String text, Point left, Scheme scheme) {
    pen.text(text, left.plus(new Point(Lettering.width(text) / 2, 0)), scheme.ink());
  }

  private static String number(long value) {
    return String.format(Locale.ROOT, "%,d", value);
  }
}
