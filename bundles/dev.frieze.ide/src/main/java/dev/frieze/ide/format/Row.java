package dev.frieze.ide.format;

import dev.frieze.ide.draft.Leaf;
import dev.frieze.language.syntax.RuleText;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.eclipse.emf.ecore.EObject;
import org.jspecify.annotations.Nullable;

/** One line of the layout. */
final class Row {
  private final List<Piece> pieces = new ArrayList<>();
  private final int blanksBefore;
  private final @Nullable EObject opens;
  private final boolean continues;
  private int indent;
  private @Nullable Piece under;

  /** The signs that line up in neighbouring rows, from the left. */
  enum Stop {
    FIRST,
    SECOND,
    COMMENT
  }

  /** A token, and the spaces before it. */
  static final class Piece {
    final Leaf leaf;
    final Row row;
    final @Nullable Stop stop;
    int spaces;

    private Piece(Leaf leaf, Row row, @Nullable Stop stop, int spaces) {
      this.leaf = leaf;
      this.row = row;
      this.stop = stop;
      this.spaces = spaces;
    }
  }

  /** A row may open a member, a statement, or a line of a block; or continue one. */
  Row(int blanksBefore, int indent, @Nullable EObject opens, boolean continues) {
    this.blanksBefore = blanksBefore;
    this.indent = indent;
    this.opens = opens;
    this.continues = continues;
  }

  Piece add(Leaf leaf, @Nullable Stop stop) {
    boolean tight = pieces.isEmpty() || Spacing.isTight(pieces.get(pieces.size() - 1).leaf, leaf);
    Piece piece = new Piece(leaf, this, stop, tight ? 0 : 1);
    pieces.add(piece);
    return piece;
  }

  /** Makes this row start in the column of a piece of an earlier one. */
  void hangUnder(Piece piece) {
    under = piece;
  }

  void indentLike(Row other) {
    indent = other.indent;
    under = other.under;
  }

  List<Piece> pieces() {
    return pieces;
  }

  int blanksBefore() {
    return blanksBefore;
  }

  int indent() {
    return under == null ? indent : under.row.column(under);
  }

  boolean continues() {
    return continues || under != null;
  }

  /** Whether the two open things of the same kind, side by side. */
  boolean matches(Row other) {
    return opens != null
        && other.opens != null
        && opens.eClass().equals(other.opens.eClass())
        && opens.eContainer().equals(other.opens.eContainer())
        && isGuarded() == other.isGuarded();
  }

  Optional<Piece> at(Stop stop) {
    return pieces.stream().filter(piece -> piece.stop == stop).findFirst();
  }

  int column(Piece wanted) {
    int column = indent();
    for (Piece piece : pieces) {
      column += piece.spaces;
      if (piece.equals(wanted)) {
        break;
      }
      column += width(piece);
    }
    return column;
  }

  int width() {
    Piece last = pieces.get(pieces.size() - 1);
    return column(last) + width(last);
  }

  private boolean isGuarded() {
    return opens instanceof RuleText rule && rule.getGuard() != null;
  }

  /** What the formatter leaves of it, whatever the file's line ending and form of accents. */
  private static int width(Piece piece) {
    String kept = piece.leaf.text().stripTrailing().replace("\r\n", "\n");
    String composed = Normalizer.normalize(kept, Normalizer.Form.NFC);
    return composed.codePointCount(0, composed.length());
  }
}
