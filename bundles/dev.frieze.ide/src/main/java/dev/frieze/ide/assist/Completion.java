package dev.frieze.ide.assist;

import dev.frieze.ide.draft.Draft;
import dev.frieze.ide.draft.Lexeme;
import dev.frieze.model.Budget;
import dev.frieze.model.SourceRange;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What could be typed at a caret, the likeliest first.
 *
 * @param typed the start of the word that a proposal replaces
 */
public record Completion(SourceRange typed, List<Proposal> proposals) {
  public static Completion at(Draft draft, int offset) {
    return at(draft, offset, Budget.ofMachine());
  }

  /** Throws {@link Exhausted} if the budget ends. */
  public static Completion at(Draft draft, int offset, Budget budget) {
    Optional<Lexeme> word = draft.wordAt(offset);
    SourceRange whole = word.map(Lexeme::range).orElse(new SourceRange(offset, 0));
    SourceRange typed = new SourceRange(whole.offset(), offset - whole.offset());
    String start = bare(draft.text(typed));
    Stream<Proposal> proposals =
        draft.level() == Draft.Level.UNREAD || isInComment(draft, offset)
            ? Stream.empty()
            : new Proposer(draft, whole, budget).proposals();
    return new Completion(
        typed,
        proposals.filter(proposal -> bare(proposal.label()).startsWith(start)).distinct().toList());
  }

  /** Case, backticks and the form of accents do not keep a proposal from matching. */
  private static String bare(String word) {
    return Normalizer.normalize(word.replace("`", ""), Normalizer.Form.NFC)
        .toLowerCase(Locale.ROOT);
  }

  private static boolean isInComment(Draft draft, int offset) {
    int index = draft.countBefore(offset - 1);
    if (index >= draft.lexemes().size()) {
      return false;
    }
    Lexeme lexeme = draft.lexemes().get(index);
    return lexeme.isComment()
        && lexeme.range().offset() < offset
        && (offset < lexeme.range().end() || !lexeme.text().endsWith("*/"));
  }
}
