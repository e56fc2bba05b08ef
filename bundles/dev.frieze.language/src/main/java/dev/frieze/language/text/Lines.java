package dev.frieze.language.text;

import dev.frieze.model.SourceRange;
import java.util.Arrays;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The lines of a text, counted from 0. */
public final class Lines {
  private static final Pattern BREAK = Pattern.compile("\r\n?|\n");

  private final String text;
  private final int[] starts;

  public Lines(String text) {
    this.text = text;
    starts =
        IntStream.concat(IntStream.of(0), BREAK.matcher(text).results().mapToInt(MatchResult::end))
            .toArray();
  }

  /** The line ending that a text uses. */
  public static String ending(String text) {
    return BREAK.matcher(text).results().findFirst().map(MatchResult::group).orElse("\n");
  }

  public int count() {
    return starts.length;
  }

  public int of(int offset) {
    int found = Arrays.binarySearch(starts, offset);
    return found >= 0 ? found : -found - 2;
  }

  public int start(int line) {
    return line < starts.length ? starts[line] : text.length();
  }

  /** Where a line ends, before its line break. */
  public int end(int line) {
    if (line + 1 >= starts.length) {
      return text.length();
    }
    return starts[line + 1] - (text.startsWith("\r\n", starts[line + 1] - 2) ? 2 : 1);
  }

  /** The whole lines from that of one offset to that of another. */
  public SourceRange around(int from, int to) {
    return new SourceRange(start(of(from)), end(of(to)) - start(of(from)));
  }

  public String text(int line) {
    return text.substring(start(line), end(line));
  }

  /** The white space with which a line begins. */
  public String indent(int line) {
    String whole = text(line);
    return whole.substring(0, whole.length() - whole.stripLeading().length());
  }
}
