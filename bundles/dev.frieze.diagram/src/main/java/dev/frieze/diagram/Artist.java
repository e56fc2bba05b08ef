package dev.frieze.diagram;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Says how each part of a diagram looks, so that screens and exports agree. */
public record Artist(Diagram diagram, Look look, Scheme scheme) {
  /** How far anything is painted beyond its box. */
  public static final double HALO = 5;

  private static final double RING = 3.5;
  private static final double BOLD = 2.2;

  /**
   * What meets a box, in the order of painting. A label hides the stretch of arrow behind it.
   *
   * @param lettered whether text is large enough to read, without which there are no labels
   */
  public List<Consumer<Pen>> strokes(Box visible, boolean lettered) {
    Box near = visible.grown(HALO);
    List<Consumer<Pen>> strokes = new ArrayList<>(List.of(this::dividers));
    if (!lettered) {
      // A large drawing is painted in slices, and its nodes say most.
      diagram.nodesIn(near).forEach(index -> strokes.add(pen -> node(pen, index)));
    }
    // Tinted arrows come last, or plain ones would cover them.
    diagram
        .arrowsIn(near)
        .boxed()
        .sorted(Comparator.comparing(look.edges()::containsKey))
        .forEachOrdered(index -> strokes.add(pen -> arrow(pen, index)));
    if (lettered) {
      diagram.labelsIn(near).forEach(index -> strokes.add(pen -> label(pen, index)));
      diagram.nodesIn(near).forEach(index -> strokes.add(pen -> node(pen, index)));
    }
    return strokes;
  }

  public void arrow(Pen pen, int index) {
    Diagram.Arrow arrow = diagram.arrows().get(index);
    Tint tint = look.edges().get(index);
    Colour colour = tint == null ? scheme.arrow() : stroke(tint);
    pen.line(arrow.start(), arrow.curves(), colour, weight(tint));
    pen.polygon(arrow.head(), colour);
  }

  public void label(Pen pen, int index) {
    Diagram.Label label = diagram.labels().get(index);
    Tint tint = look.edges().get(index);
    if (!label.lines().isEmpty()) {
      Colour fill = tint == null || tint == Tint.GREY ? scheme.paper() : scheme.fill(tint);
      pen.box(label.box(), 3, fill, fill, 0);
      lines(pen, label.lines(), label.box(), ink(tint));
    }
  }

  public void node(Pen pen, int index) {
    Diagram.Node node = diagram.nodes().get(index);
    Tint tint = look.vertices().get(index);
    Colour fill = tint == null ? scheme.state() : scheme.fill(tint);
    Colour border = tint == null ? scheme.ink() : stroke(tint);
    if (look.selected().contains(index)) {
      Colour halo = Tint.SKY.colour();
      pen.box(node.box().grown(HALO), node.rounding() + HALO, halo, halo, 0);
    }
    pen.box(node.box(), node.rounding(), fill, border, weight(tint));
    if (node.vertex().shape() == Graph.Shape.DOUBLE_CIRCLE) {
      pen.box(node.box().grown(-RING), node.rounding() - RING, fill, border, 1);
    }
    lines(pen, Lettering.lines(node.vertex()), node.box(), ink(tint));
  }

  public void dividers(Pen pen) {
    for (Diagram.Divider divider : diagram.dividers()) {
      Diagram.Curve down = new Diagram.Curve(divider.top(), divider.bottom(), divider.bottom());
      pen.line(divider.top(), List.of(down), Tint.BLUE.colour(), BOLD);
      lines(pen, divider.caption().lines(), divider.caption().box(), scheme.ink());
    }
  }

  private Colour stroke(Tint tint) {
    return tint == Tint.GREY ? scheme.paper().towards(tint.colour(), 0.5) : tint.colour();
  }

  private Colour ink(@Nullable Tint tint) {
    return tint == Tint.GREY ? scheme.paper().towards(scheme.ink(), 0.45) : scheme.ink();
  }

  private static double weight(@Nullable Tint tint) {
    return tint == null || tint == Tint.GREY ? 1 : BOLD;
  }

  private static void lines(Pen pen, List<String> lines, Box box, Colour ink) {
    for (int i = 0; i < lines.size(); i++) {
      double down = (i - (lines.size() - 1) / 2.0) * Diagram.LINE_HEIGHT;
      pen.text(lines.get(i), box.centre().plus(new Point(0, down)), ink);
    }
  }
}
