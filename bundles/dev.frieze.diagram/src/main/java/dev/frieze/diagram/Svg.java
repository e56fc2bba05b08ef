package dev.frieze.diagram;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;

/** Writes a diagram as a standalone SVG image, under its title. */
public final class Svg implements Pen {
  private static final double HEADING = 2 * Diagram.LINE_HEIGHT;

  private final StringBuilder svg = new StringBuilder();

  private Svg() {}

  public static String of(Diagram diagram, Look look) {
    Artist artist = new Artist(diagram, look, Scheme.PRINT);
    return of(
        diagram.graph().title(),
        diagram.bounds(),
        pen -> artist.strokes(diagram.bounds(), true).forEach(stroke -> stroke.accept(pen)));
  }

  /** Of anything that is painted within some bounds. */
  static String of(String title, Box bounds, Consumer<Pen> painter) {
    return new Svg().write(Lettering.visible(title), bounds, painter);
  }

  private String write(String title, Box bounds, Consumer<Pen> painter) {
    double width = Math.max(bounds.width(), Lettering.width(title) + HEADING);
    double height = bounds.height() + HEADING;
    tag("<?xml version=\"1.0\" encoding=\"UTF-8\"?>");
    tag(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%s\" height=\"%s\" viewBox=\"0 0 %1$s %2$s\""
            + " font-family=\"DejaVu Sans Mono, Menlo, Consolas, monospace\" font-size=\"%s\""
            + " text-anchor=\"middle\">",
        width, height, Diagram.FONT_SIZE);
    tag("<title>%s</title>", escaped(title));
    tag("<rect width=\"%s\" height=\"%s\" fill=\"%s\"/>", width, height, Scheme.PRINT.paper());
    text(title, new Point(width / 2, Diagram.LINE_HEIGHT), Scheme.PRINT.ink());
    Point corner = new Point((width - bounds.width()) / 2, HEADING);
    tag("<g transform=\"translate(%s)\">", corner.minus(bounds.corner()));
    painter.accept(this);
    tag("</g>\n</svg>");
    return svg.toString();
  }

  @Override
  public void line(Point start, List<Diagram.Curve> curves, Colour colour, double width) {
    tag(
        "<path d=\"M%s C%s\" fill=\"none\" stroke=\"%s\" stroke-width=\"%s\"/>",
        start,
        curves.stream().map(c -> List.of(c.first(), c.second(), c.end())).toList(),
        colour,
        width);
  }

  @Override
  public void polygon(List<Point> corners, Colour fill) {
    tag("<polygon points=\"%s\" fill=\"%s\"/>", corners, fill);
  }

  @Override
  public void box(Box box, double rounding, Colour fill, Colour border, double width) {
    String paint = filled("fill=\"%s\" stroke=\"%s\" stroke-width=\"%s\"", fill, border, width);
    if (2 * rounding >= Math.max(box.width(), box.height())) {
      Point centre = box.centre();
      tag("<circle cx=\"%s\" cy=\"%s\" r=\"%s\" %s/>", centre.x(), centre.y(), rounding, paint);
    } else {
      tag(
          "<rect x=\"%s\" y=\"%s\" width=\"%s\" height=\"%s\" rx=\"%s\" %s/>",
          box.corner().x(), box.corner().y(), box.width(), box.height(), rounding, paint);
    }
  }

  /** Places the baseline by hand, since not every viewer honours {@code dominant-baseline}. */
  @Override
  public void text(String line, Point centre, Colour colour) {
    tag(
        "<text x=\"%s\" y=\"%s\" fill=\"%s\">%s</text>",
        centre.x(), centre.y() + 0.35 * Diagram.FONT_SIZE, colour, escaped(line));
  }

  private void tag(String template, Object... values) {
    svg.append(filled(template, values)).append('\n');
  }

  private static String filled(String template, Object... values) {
    return template.formatted(Arrays.stream(values).map(Svg::spelled).toArray());
  }

  private static String spelled(Object value) {
    if (value instanceof Double number) {
      return String.format(Locale.ROOT, "%.1f", number);
    }
    if (value instanceof Point point) {
      return spelled(point.x()) + "," + spelled(point.y());
    }
    if (value instanceof Colour colour) {
      return colour.hex();
    }
    return value instanceof List<?> list
        ? list.stream().map(Svg::spelled).collect(joining(" "))
        : value.toString();
  }

  private static String escaped(String text) {
    return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
  }
}
