package dev.frieze.ide.text;

import dev.frieze.language.text.Lines;
import dev.frieze.model.SourceRange;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Turns lines into comments, and back. */
public final class Comments {
  private static final String MARK = "//";

  private Comments() {}

  /** Uncomments the selected lines if all are comments, and else comments them. */
  public static List<Edit> toggle(String text, SourceRange selection) {
    Lines lines = new Lines(text);
    int[] chosen =
        IntStream.rangeClosed(
                lines.of(selection.offset()),
                lines.of(Math.max(selection.offset(), selection.end() - 1)))
            .filter(line -> !lines.text(line).isBlank())
            .toArray();
    boolean commented =
        Arrays.stream(chosen).allMatch(line -> lines.text(line).stripLeading().startsWith(MARK));
    int column = Arrays.stream(chosen).map(line -> lines.indent(line).length()).min().orElse(0);
    return Arrays.stream(chosen)
        .mapToObj(
            line ->
                commented
                    ? removal(text, lines.start(line) + lines.indent(line).length())
                    : Edit.insertion(lines.start(line) + column, MARK + " "))
        .toList();
  }

  private static Edit removal(String text, int offset) {
    int space = text.startsWith(" ", offset + MARK.length()) ? 1 : 0;
    return new Edit(new SourceRange(offset, MARK.length() + space), "");
  }
}
