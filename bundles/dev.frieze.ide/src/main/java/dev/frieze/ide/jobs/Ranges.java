package dev.frieze.ide.jobs;

import dev.frieze.language.text.Source;
import dev.frieze.model.SourceRange;

/** Relates a finding, which is about the text as it was, to the text as it is. */
public final class Ranges {

  private Ranges() {}

  /** Where a stretch has moved to; if it was itself edited, the place where it began. */
  public static SourceRange moved(SourceRange range, String before, String now) {
    int common = Math.min(before.length(), now.length());
    int same = 0;
    while (same < common && before.charAt(same) == now.charAt(same)) {
      same++;
    }
    if (range.end() <= same) {
      return range;
    }
    Source old = new Source("", before);
    int start = old.lineStart(range.offset());
    String lines = before.substring(start, old.lineEnd(range.end()));
    int shifted = start + now.length() - before.length();
    int found = now.startsWith(lines, shifted) ? shifted : now.indexOf(lines, same);
    return found < 0
        ? new SourceRange(Math.min(range.offset(), now.length()), 0)
        : new SourceRange(found + range.offset() - start, range.length());
  }
}
