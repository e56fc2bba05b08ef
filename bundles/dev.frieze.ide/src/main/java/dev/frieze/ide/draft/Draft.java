package dev.frieze.ide.draft;

import dev.frieze.ide.text.Spans;
import dev.frieze.language.parsing.FriezeText;
import dev.frieze.language.peers.PeerFormat;
import dev.frieze.language.syntax.SystemText;
import dev.frieze.language.text.Limits;
import dev.frieze.language.text.Lines;
import dev.frieze.language.text.Refusal;
import dev.frieze.language.text.Source;
import dev.frieze.language.typing.Findings;
import dev.frieze.language.typing.ProcessLowering;
import dev.frieze.model.Budget;
import dev.frieze.model.Exhausted;
import dev.frieze.model.SourceRange;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.xtext.parser.IParseResult;

/**
 * One parse of a text, as plain values that any thread may read.
 *
 * @param lexemes in order; none if the text is too large, or in a peer's format
 * @param outline that of the system, if the text has begun one
 */
public record Draft(
    String text, Lines lines, Level level, List<Lexeme> lexemes, Optional<Entry> outline) {
  /** What a text is written in. */
  public enum Level {
    WORDS,
    PROCESSES,
    /** A peer's format, or more text than a model may have. */
    UNREAD
  }

  public static Draft of(String text) {
    return of(text, Budget.ofMachine());
  }

  /** Throws {@link Exhausted} if the budget ends. */
  public static Draft of(String text, Budget budget) {
    try {
      return text.length() > Limits.CHARACTERS || PeerFormat.of(new Source("", text)).isPresent()
          ? new Draft(text, new Lines(text), Level.UNREAD, List.of(), Optional.empty())
          : of(text, FriezeText.tolerant(Spans.withoutLoneBackticks(text), budget), budget);
    } catch (Refusal refusal) {
      int end = refusal.errors().get(0).range().offset();
      Draft start = of(text.substring(0, end), budget);
      List<Lexeme> lexemes = new ArrayList<>(start.lexemes);
      if (text.startsWith("/*", end)) {
        SourceRange rest = new SourceRange(end, text.length() - end);
        lexemes.add(
            new Lexeme(rest, text.substring(end), Optional.of(Role.COMMENT), Optional.empty()));
      }
      return new Draft(text, new Lines(text), start.level, List.copyOf(lexemes), start.outline);
    }
  }

  /** What the type checker finds in a process model that has no syntax error. */
  public static Findings findings(IParseResult parsed, Budget budget) {
    Findings findings = new Findings();
    if (!parsed.hasSyntaxErrors()
        && parsed.getRootASTElement() instanceof SystemText system
        && system.isProcessLevel()) {
      new ProcessLowering(system, findings, budget.withMemory(Limits.AUTOMATON_BYTES)).system();
    }
    return findings;
  }

  public boolean processLevel() {
    return level == Level.PROCESSES;
  }

  /** How many lexemes end at or before an offset. */
  public int countBefore(int offset) {
    int low = 0;
    int high = lexemes.size();
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (lexemes.get(middle).range().end() <= offset) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
  }

  /** The word that a caret is in or touches. */
  public Optional<Lexeme> wordAt(int offset) {
    int next = countBefore(offset);
    return IntStream.of(next, next - 1)
        .filter(i -> i >= 0 && i < lexemes.size())
        .mapToObj(lexemes::get)
        .filter(word -> word.range().offset() <= offset && offset <= word.range().end())
        .filter(Lexeme::isWord)
        .findFirst();
  }

  public Optional<Symbol> symbolAt(int offset) {
    return wordAt(offset).flatMap(Lexeme::symbol);
  }

  /** Every place that names a symbol, its declaration too. */
  public List<SourceRange> occurrences(Symbol symbol) {
    Optional<Symbol> wanted = Optional.of(symbol);
    return lexemes.stream()
        .filter(word -> word.symbol().equals(wanted))
        .map(Lexeme::range)
        .toList();
  }

  public Stream<Symbol> symbols() {
    return lexemes.stream().flatMap(word -> word.symbol().stream()).distinct();
  }

  public String text(SourceRange range) {
    return text.substring(range.offset(), range.end());
  }

  private static Draft of(String text, IParseResult parsed, Budget budget) {
    List<Leaf> leaves = Leaf.of(parsed.getRootNode());
    Optional<SystemText> system = Optional.ofNullable((SystemText) parsed.getRootASTElement());
    Optional<Symbols> symbols =
        system.map(root -> new Symbols(root, leaves, findings(parsed, budget)));
    List<Lexeme> lexemes = new ArrayList<>(leaves.size());
    for (Leaf leaf : leaves) {
      budget.check();
      Optional<Symbol> symbol = symbols.flatMap(all -> all.of(leaf));
      Optional<Role> role = symbol.isPresent() ? symbol.get().kind().role() : Roles.of(leaf);
      SourceRange range = leaf.range();
      String written =
          text.startsWith(leaf.text(), range.offset())
              ? leaf.text()
              : text.substring(range.offset(), range.end());
      lexemes.add(new Lexeme(range, written, role, symbol));
    }
    return new Draft(
        text,
        new Lines(text),
        system.filter(SystemText::isProcessLevel).isPresent() ? Level.PROCESSES : Level.WORDS,
        List.copyOf(lexemes),
        system.map(Outline::of));
  }
}
