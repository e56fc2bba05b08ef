package dev.frieze.ide.format;

import static java.util.Objects.requireNonNull;

import dev.frieze.ide.draft.Leaf;
import dev.frieze.language.parsing.Nodes;
import dev.frieze.language.syntax.ActionText;
import dev.frieze.language.syntax.Body;
import dev.frieze.language.syntax.Choice;
import dev.frieze.language.syntax.Clause;
import dev.frieze.language.syntax.Edge;
import dev.frieze.language.syntax.EnumerationType;
import dev.frieze.language.syntax.IfText;
import dev.frieze.language.syntax.Line;
import dev.frieze.language.syntax.Member;
import dev.frieze.language.syntax.ProcessText;
import dev.frieze.language.syntax.RuleText;
import dev.frieze.language.syntax.StatementText;
import dev.frieze.language.syntax.SystemText;
import dev.frieze.language.syntax.TransducerText;
import dev.frieze.language.text.Lines;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.Keyword;
import org.jspecify.annotations.Nullable;

/**
 * Breaks tokens into rows. The author's breaks stay; more are added so that each member, and each
 * item between braces that span lines, has a row of its own.
 */
final class Rows {
  private static final int STEP = 2;
  private static final int CONTINUATION = 4;

  /** Open braces. Those of one row are not tall. */
  private record Braces(int indent, boolean tall) {}

  private final Lines lines;
  private final List<Row> rows = new ArrayList<>();
  private final List<Row> comments = new ArrayList<>();
  private final Deque<Braces> open = new ArrayDeque<>();

  /** The sign after which each member's expression begins. */
  private final Map<EObject, Row.Piece> heads = new HashMap<>();

  private final Map<Integer, EObject> items = new HashMap<>();
  private final Map<Leaf, Leaf> closers = new HashMap<>();
  private @Nullable Leaf previous;
  private boolean justOpened;

  private Rows(SystemText system, List<Leaf> leaves, Lines lines) {
    this.lines = lines;
    system
        .eAllContents()
        .forEachRemaining(
            part -> {
              if (part instanceof Member
                  || part instanceof StatementText
                  || part instanceof Line
                  || part instanceof Clause) {
                items.put(Nodes.range(part).offset(), part);
              }
            });
    Deque<Leaf> openers = new ArrayDeque<>();
    for (Leaf leaf : leaves) {
      if (isBrace(leaf, "{")) {
        openers.push(leaf);
      } else if (isBrace(leaf, "}")) {
        closers.put(openers.pop(), leaf);
      }
    }
  }

  static List<Row> of(SystemText system, List<Leaf> leaves, Lines lines) {
    Rows rows = new Rows(system, leaves, lines);
    leaves.forEach(rows::add);
    return rows.rows;
  }

  private void add(Leaf leaf) {
    boolean closes = isBrace(leaf, "}");
    if (breaksBefore(leaf)) {
      startRow(leaf, closes);
    }
    Row.Piece piece = rows.get(rows.size() - 1).add(leaf, stop(leaf));
    if (leaf.text().equals("=")
        || (leaf.text().equals("never") && leaf.place() instanceof Keyword)) {
      heads.put(requireNonNull(leaf.element()), piece);
    }
    if (closes) {
      open.pop();
    } else if (isBrace(leaf, "{")) {
      open.push(new Braces(inner(), isTall(leaf)));
    }
    justOpened = isBrace(leaf, "{") || (justOpened && leaf.isComment() && comments.isEmpty());
    previous = leaf;
  }

  private boolean breaksBefore(Leaf leaf) {
    if (previous == null || previous.text().startsWith("//")) {
      return true;
    }
    boolean tall = !open.isEmpty() && open.element().tall();
    if (isBrace(leaf, "}") || items.containsKey(leaf.range().offset())) {
      return tall;
    }
    boolean joins =
        isBrace(leaf, "{")
            || leaf.text().equals(";")
            || (leaf.text().equals("else")
                && leaf.element() instanceof IfText
                && rows.get(rows.size() - 1).pieces().size() == 1);
    return gap(leaf) > 0 && (!joins || previous.isComment());
  }

  private void startRow(Leaf leaf, boolean closes) {
    EObject item = items.get(leaf.range().offset());
    boolean aside =
        leaf.isComment()
            || isBrace(leaf, "{")
            || (leaf.text().equals("else") && leaf.element() instanceof IfText);
    boolean continues = !open.isEmpty() && item == null && !closes && !aside;
    int indent = closes ? open.element().indent() : inner() + (continues ? CONTINUATION : 0);
    Row row = new Row(gap(leaf) > 1 && !closes && !justOpened ? 1 : 0, indent, item, continues);
    if (leaf.text().equals("|") && leaf.element() instanceof Choice choice) {
      Optional.ofNullable(heads.get(choice.eContainer())).ifPresent(row::hangUnder);
    }
    rows.add(row);
    if (leaf.isComment()) {
      comments.add(row);
      return;
    }
    if (!closes) {
      comments.forEach(comment -> comment.indentLike(row));
    }
    comments.clear();
  }

  private Row.@Nullable Stop stop(Leaf leaf) {
    if (leaf.isComment()) {
      return leaf.text().startsWith("//") && gap(leaf) == 0 ? Row.Stop.COMMENT : null;
    }
    EObject element = leaf.element();
    if (element instanceof Body body && body.eContainer() instanceof RuleText) {
      return isBrace(leaf, "{") && !isTall(leaf) ? Row.Stop.SECOND : null;
    }
    boolean first =
        switch (leaf.text()) {
          case "=" -> element instanceof ActionText || element instanceof TransducerText;
          case "when" -> element instanceof RuleText && leaf.place() instanceof Keyword;
          case "->" -> element instanceof Edge;
          default -> false;
        };
    if (first) {
      return Row.Stop.FIRST;
    }
    return leaf.text().equals(":") && element instanceof Edge ? Row.Stop.SECOND : null;
  }

  private int inner() {
    return open.isEmpty() ? 0 : open.element().indent() + STEP;
  }

  private boolean isTall(Leaf opener) {
    return opener.element() instanceof SystemText
        || opener.element() instanceof ProcessText
        || lines.of(opener.range().offset())
            < lines.of(requireNonNull(closers.get(opener)).range().offset());
  }

  /** How many line breaks the author put before a token. */
  private int gap(Leaf leaf) {
    return previous == null
        ? 0
        : lines.of(leaf.range().offset()) - lines.of(previous.range().end());
  }

  private static boolean isBrace(Leaf leaf, String brace) {
    return leaf.text().equals(brace) && !(leaf.element() instanceof EnumerationType);
  }
}
