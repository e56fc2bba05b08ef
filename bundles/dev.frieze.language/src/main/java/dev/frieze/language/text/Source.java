package dev.frieze.language.text;

import com.google.common.base.Suppliers;
import dev.frieze.model.SourceRange;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.function.Supplier;

/** The text of a model. */
public final class Source {

  private final String name;
  private final String text;
  private final Supplier<Lines> lines;

  /** The name is what messages call it: the path as the user gave it. */
  public Source(String name, String text) {
    this.name = name;
    this.text = text;
    lines = Suppliers.memoize(() -> new Lines(text));
  }

  /** A place in the text. Both numbers count from 1, and a column counts characters. */
  public record Position(int line, int column) {}

  /**
   * Reads a UTF-8 file. Bytes that are not UTF-8 become U+FFFD, which the reader then points at.
   */
  public static Source read(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      String text = new String(in.readNBytes(4 * Limits.CHARACTERS), StandardCharsets.UTF_8);
      return new Source(
          file.toString(), text.indexOf(Lines.BYTE_ORDER_MARK) == 0 ? text.substring(1) : text);
    }
  }

  /** Refuses what is too large, empty, or no UTF-8 text. */
  public static void checkText(String text) {
    if (text.length() > Limits.CHARACTERS) {
      throw new Refusal(
          new SourceRange(0, 0),
          "the file is too large; the limit is " + Limits.CHARACTERS + " characters");
    }
    if (text.isBlank()) {
      throw new Refusal(
          new SourceRange(0, 0), "the file is empty; a model begins with 'system Name {'");
    }
    if (text.indexOf('\0') >= 0) {
      throw new Refusal(
          new SourceRange(0, 0), "this is a binary or UTF-16 file; a model is UTF-8 text");
    }
    if (text.indexOf('\uFFFD') >= 0) {
      throw new Refusal(
          new SourceRange(text.indexOf('\uFFFD'), 1),
          "this is not UTF-8; save the file as UTF-8 text");
    }
  }

  public String name() {
    return name;
  }

  public String text() {
    return text;
  }

  public Position position(int offset) {
    return new Position(
        lines.get().of(offset) + 1, text.codePointCount(lineStart(offset), offset) + 1);
  }

  /** Where the line that holds an offset begins. */
  public int lineStart(int offset) {
    return lines.get().start(lines.get().of(offset));
  }

  /** Where that line ends, before its line break. */
  public int lineEnd(int offset) {
    return Math.max(offset, lines.get().end(lines.get().of(offset)));
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Source source && name.equals(source.name) && text.equals(source.text);
  }

  @Override
  public int hashCode() {
    return Objects.hash(name, text);
  }
}
