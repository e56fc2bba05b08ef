package dev.frieze.ide.text;

import dev.frieze.model.SourceRange;
import java.util.List;

/** Replaces a stretch of a text. The edits of one list do not overlap, and are in order. */
public record Edit(SourceRange range, String text) {
  public static Edit insertion(int offset, String text) {
    return new Edit(new SourceRange(offset, 0), text);
  }

  public static String apply(String text, List<Edit> edits) {
    StringBuilder result = new StringBuilder();
    int done = 0;
    for (Edit edit : edits) {
      result.append(text, done, edit.range.offset()).append(edit.text);
      done = edit.range.end();
    }
    return result.append(text, done, text.length()).toString();
  }

  /** Where an offset is after the edits. */
  public static int moved(int offset, List<Edit> edits) {
    int moved = offset;
    for (Edit edit : edits) {
      if (edit.range.offset() < offset) {
        int inside = offset - edit.range.offset();
        moved +=
            inside >= edit.range.length()
                ? edit.text.length() - edit.range.length()
                : Math.min(0, edit.text.length() - inside);
      }
    }
    return moved;
  }
}
