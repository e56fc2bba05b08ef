package dev.frieze.diagram;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** Writes a diagram as a standalone SVG image, under its title. */
public final class Svg {
  private static final String INK = "#1f2933";
  private static final String LINE = "#616e7c";
  private static final String NODE = "#e6f0fa";
  private static final double HEADING = 2 * Diagram.LINE_HEIGHT;

  private final StringBuilder svg = new StringBuilder();

  private Svg() {}

  public static String of(Diagram diagram) {
    return new Svg().write(diagram);
  }

  private String write(Diagram diagram) {
    String title = Lettering.visible(diagram.graph().title());
    double width = Math.max(diagram.width(), Lettering.width(title) + HEADING);
    double height = diagram.height() + HEADING;
    line("<?xml version=\"1.0\" encoding=\"UTF-8\"?>");
    line(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%s\" height=\"%s\" viewBox=\"0 0 %1$s %2$s\""
            + " font-family=\"DejaVu Sans Mono, Menlo, Consolas, monospace\" font-size=\"%s\""
            + " text-anchor=\"middle\" fill=\"%s\">",
        width, height, Diagram.FONT_SIZE, INK);
    line("<title>%s</title>", escaped(title));
    line("<rect width=\"%s\" height=\"%s\" fill=\"white\"/>", width, height);
    text(title, new Point(width / 2, Diagram.LINE_HEIGHT));
    line("<g transform=\"translate(%s)\">", new Point((width - diagram.width()) / 2, HEADING));
    diagram.arrows().forEach(this::arrow);
    diagram.labels().forEach(this::label);
    diagram.nodes().forEach(this::node);
    line("</g>\n</svg>");
    return svg.toString();
  }

  private void arrow(Diagram.Arrow arrow) {
    line(
        "<path d=\"M%s C%s\" fill=\"none\" stroke=\"%s\"/>",
        arrow.start(),
        arrow.curves().stream().map(c -> List.of(c.first(), c.second(), c.end())).toList(),
        LINE);
    line("<polygon points=\"%s\" fill=\"%s\"/>", arrow.head(), LINE);
  }

  private void label(Diagram.Label label) {
    line(
        "<rect x=\"%s\" y=\"%s\" width=\"%s\" height=\"%s\" fill=\"white\"/>",
        label.corner().x(), label.corner().y(), label.width(), label.height());
    for (int i = 0; i < label.lines().size(); i++) {
      text(label.lines().get(i), label.centreOf(i));
    }
  }

  private void node(Diagram.Node node) {
    for (double radius : node.rings()) {
      line(
          "<circle cx=\"%s\" cy=\"%s\" r=\"%s\" fill=\"%s\" stroke=\"%s\"/>",
          node.centre().x(), node.centre().y(), radius, NODE, INK);
    }
    text(Lettering.visible(node.state().name()), node.centre());
  }

  /** Places the baseline by hand, since not every viewer honours {@code dominant-baseline}. */
  private void text(String text, Point centre) {
    line(
        "<text x=\"%s\" y=\"%s\">%s</text>",
        centre.x(), centre.y() + 0.35 * Diagram.FONT_SIZE, escaped(text));
  }

  private void line(String template, Object... values) {
    svg.append(template.formatted(Arrays.stream(values).map(Svg::spelled).toArray())).append('\n');
  }

  private static String spelled(Object value) {
    if (value instanceof Double number) {
      return String.format(Locale.ROOT, "%.1f", number);
    }
    if (value instanceof Point point) {
      return spelled(point.x()) + "," + spelled(point.y());
    }
    return value instanceof List<?> list
        ? list.stream().map(Svg::spelled).collect(joining(" "))
        : value.toString();
  }

  private static String escaped(String text) {
    return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
  }
}
