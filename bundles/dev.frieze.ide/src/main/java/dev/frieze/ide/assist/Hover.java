package dev.frieze.ide.assist;

import static java.util.stream.Collectors.joining;

import dev.frieze.ide.draft.Draft;
import dev.frieze.ide.draft.Lexeme;
import dev.frieze.ide.draft.Role;
import dev.frieze.ide.draft.Symbol;
import dev.frieze.ide.review.Remark;
import dev.frieze.language.text.Lines;
import dev.frieze.model.SourceRange;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** What to show while the pointer rests on a stretch of text. It is plain text, in paragraphs. */
public record Hover(SourceRange range, String text) {
  private static final int DECLARATION_LINES = 8;
  private static final int REMARK_LINES = 40;
  private static final int WIDTH = 400;

  /** The remarks there, then what the word there is. */
  public static Optional<Hover> at(Draft draft, List<Remark> remarks, int offset) {
    Optional<Lexeme> word = draft.wordAt(offset).filter(found -> offset < found.range().end());
    Optional<Symbol> symbol = word.flatMap(Lexeme::symbol);
    List<Remark> here =
        remarks.stream()
            .filter(
                remark ->
                    remark.kind() == Remark.Kind.HOVER
                        ? covers(remark, offset)
                            || symbol.map(Symbol::range).equals(Optional.of(remark.range()))
                        : remark.isMark() && covers(remark, offset))
            .toList();
    List<String> paragraphs = new ArrayList<>();
    here.forEach(remark -> paragraphs.add(start(remark.text(), REMARK_LINES)));
    symbol
        .map(named -> describe(named, draft))
        .or(() -> word.flatMap(keyword -> meaning(keyword, draft)))
        .ifPresent(paragraphs::add);
    return paragraphs.isEmpty()
        ? Optional.empty()
        : Optional.of(
            new Hover(
                word.map(Lexeme::range).orElse(new SourceRange(offset, 0)),
                String.join("\n\n", paragraphs)));
  }

  private static boolean covers(Remark remark, int offset) {
    SourceRange range = remark.range();
    return range.offset() <= offset && offset < Math.max(range.end(), range.offset() + 1);
  }

  private static Optional<String> meaning(Lexeme word, Draft draft) {
    return word.role()
        .filter(role -> role == Role.KEYWORD || role == Role.PATTERN || role == Role.TYPE)
        .flatMap(role -> Glossary.meaning(word.text(), draft.processLevel()))
        .map(meaning -> word.text() + ": " + meaning);
  }

  /** The declaration as it is written, with the comment above it. */
  private static String describe(Symbol symbol, Draft draft) {
    Lines lines = draft.lines();
    int from = symbol.declaration().offset();
    int line = lines.of(from);
    for (int i = draft.countBefore(from) - 1; i >= 0 && lines.isFirstOnLine(from); i--) {
      Lexeme above = draft.lexemes().get(i);
      if (!above.isComment()
          || !lines.isFirstOnLine(above.range().offset())
          || lines.of(above.range().end()) + 1 < lines.of(from)) {
        break;
      }
      from = above.range().offset();
    }
    int end =
        symbol.kind() == Symbol.Kind.SYSTEM ? symbol.range().end() : symbol.declaration().end();
    String text = (lines.indent(line) + draft.text().substring(from, end)).stripIndent();
    return "%s %s, line %d\n%s"
        .formatted(
            symbol.kind().noun(),
            symbol.name(),
            lines.of(symbol.range().offset()) + 1,
            start(text, DECLARATION_LINES + line - lines.of(from)));
  }

  private static String start(String text, int most) {
    long left = text.lines().count() - most;
    String shown =
        text.lines()
            .limit(left <= 1 ? most + 1 : most)
            .map(line -> Lines.shortened(line, WIDTH))
            .collect(joining("\n"));
    return left <= 1 ? shown : shown + "\n… and " + left + " more lines";
  }
}
