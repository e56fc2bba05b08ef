package dev.frieze.ide.jobs;

import dev.frieze.language.parsing.FriezeText;
import dev.frieze.language.parsing.Nodes;
import dev.frieze.language.peers.PeerFormat;
import dev.frieze.language.text.Refusal;
import dev.frieze.language.text.Source;
import dev.frieze.model.SourceRange;

/** Relates a finding, which is about the text as it was, to the text as it is. */
public final class Edits {
  private static final String INDENT = "  ";

  private Edits() {}

  /** Text to put at an offset. */
  public record Insertion(int offset, String text) {}

  /**
   * Adds members at the end of a system, with the file's own line breaks.
   *
   * @throws Refusal if the text is not Frieze's, or has errors that hide the end of the system
   */
  public static Insertion appending(String members, Source source) {
    if (PeerFormat.of(source).isPresent()) {
      throw new Refusal(
          new SourceRange(0, 0), "it is in a peer's format; convert it with File > Import");
    }
    int brace = Nodes.range(FriezeText.parse(source.text())).end() - 1;
    int line = source.lineStart(brace);
    String lines = "\n" + members.indent(INDENT.length());
    return new Insertion(
        source.text().substring(line, brace).isBlank() ? line : brace,
        source.text().contains("\r\n") ? lines.replace("\n", "\r\n") : lines);
  }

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
