package dev.frieze.ide.format;

import dev.frieze.ide.draft.Leaf;
import dev.frieze.ide.text.Edit;
import dev.frieze.language.parsing.FriezeText;
import dev.frieze.language.peers.PeerFormat;
import dev.frieze.language.syntax.SystemText;
import dev.frieze.language.text.Lines;
import dev.frieze.language.text.Refusal;
import dev.frieze.language.text.Source;
import dev.frieze.model.Budget;
import dev.frieze.model.SourceRange;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;

/** Brings a text into the standard layout. */
public final class Formatter {

  private Formatter() {}

  /** No edit, if the text has that layout. Throws a {@link Refusal} of a syntax error. */
  public static List<Edit> edits(String text) {
    return edits(text, Budget.ofMachine());
  }

  /** The same, or {@link Exhausted} if the budget ends. */
  public static List<Edit> edits(String text, Budget budget) {
    Source.checkText(text);
    if (PeerFormat.of(new Source("", text)).isPresent()) {
      throw new Refusal(
          new SourceRange(0, 0),
          "only Frieze source has a standard layout; 'frieze export --format frieze' converts this file");
    }
    SystemText system = FriezeText.wellFormed(text, budget);
    List<Leaf> leaves = Leaf.of(NodeModelUtils.getNode(system).getRootNode());
    List<Row> rows = Rows.of(system, leaves, new Lines(text));
    Columns.align(rows);
    String ending = Lines.ending(text);
    List<Edit> edits = new ArrayList<>();
    int done = text.charAt(0) == Lines.BYTE_ORDER_MARK ? 1 : 0;
    String lineBreak = "";
    for (Row row : rows) {
      String lead = lineBreak.repeat(1 + row.blanksBefore()) + " ".repeat(row.indent());
      for (Row.Piece piece : row.pieces()) {
        int offset = piece.leaf.range().offset();
        replace(text, done, offset, lead + " ".repeat(piece.spaces), edits);
        done = offset + piece.leaf.text().stripTrailing().length();
        lead = "";
      }
      lineBreak = ending;
    }
    replace(text, done, text.length(), ending, edits);
    return edits;
  }

  private static void replace(String text, int from, int to, String space, List<Edit> edits) {
    if (to - from != space.length() || !text.startsWith(space, from)) {
      edits.add(new Edit(new SourceRange(from, to - from), space));
    }
  }
}
