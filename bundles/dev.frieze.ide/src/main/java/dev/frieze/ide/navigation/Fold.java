package dev.frieze.ide.navigation;

import dev.frieze.ide.draft.Draft;
import dev.frieze.ide.draft.Entry;
import dev.frieze.ide.draft.Lexeme;
import dev.frieze.language.text.Lines;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Two or more lines that an editor can fold into the first. */
public record Fold(int firstLine, int lastLine, boolean comment) {
  /** Those of members, blocks and comments, with at most one from each line. */
  public static List<Fold> of(Draft draft) {
    Lines lines = draft.lines();
    List<Fold> folds = new ArrayList<>();
    draft.outline().ifPresent(system -> members(system, lines, folds));
    Deque<Integer> open = new ArrayDeque<>();
    @Nullable Fold run = null;
    for (Lexeme lexeme : draft.lexemes()) {
      int line = lines.of(lexeme.range().offset());
      if (lexeme.isComment() && lines.isFirstOnLine(lexeme.range().offset())) {
        int first = run != null && run.lastLine + 1 == line ? run.firstLine : line;
        run = new Fold(first, lines.of(lexeme.range().end() - 1), true);
        folds.add(run);
      } else if (lexeme.text().equals("{")) {
        open.push(line);
      } else if (lexeme.text().equals("}") && !open.isEmpty()) {
        folds.add(new Fold(open.pop(), line, false));
      }
    }
    Map<Integer, Fold> longest = new TreeMap<>();
    for (Fold fold : folds) {
      if (fold.firstLine < fold.lastLine) {
        longest.merge(fold.firstLine, fold, (one, two) -> one.lastLine < two.lastLine ? two : one);
      }
    }
    // A line such as '} else {' begins the next fold.
    return longest.values().stream()
        .map(
            fold ->
                !fold.comment && longest.containsKey(fold.lastLine)
                    ? new Fold(fold.firstLine, fold.lastLine - 1, false)
                    : fold)
        .filter(fold -> fold.firstLine < fold.lastLine)
        .toList();
  }

  private static void members(Entry parent, Lines lines, List<Fold> folds) {
    for (Entry member : parent.children()) {
      folds.add(new Fold(lines.of(member.range().offset()), lines.of(member.range().end()), false));
      members(member, lines, folds);
    }
  }
}
