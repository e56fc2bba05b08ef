package dev.frieze.ide.draft;

import static org.assertj.core.api.Assertions.assertThat;

import dev.frieze.ide.assist.Completion;
import dev.frieze.ide.assist.Hover;
import dev.frieze.ide.format.Formatter;
import dev.frieze.ide.navigation.Fold;
import dev.frieze.ide.navigation.Renaming;
import dev.frieze.ide.review.Remark;
import dev.frieze.ide.review.Review;
import dev.frieze.ide.text.Edit;
import dev.frieze.language.text.Refusal;
import dev.frieze.language.text.Source;
import dev.frieze.model.SourceRange;
import dev.frieze.oracle.Brute;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Every service takes any text at any offset, and no edit loses a token that it is not about. */
class DamagedTextTest {
  private static final List<String> TEXTS = Samples.all();
  private static final List<String> NAMES =
      List.of(
          "x", "rule", "any", "1", "a b", "a//b", "/*", "}", "é", "e\u0301", "𝒳", "$1", "AG",
          "self", "x\u00A0");

  @Property(tries = 400, seed = "1")
  void everyServiceTakesAnyText(@ForAll long seed) {
    Random random = new Random(seed);
    String text = Samples.damaged(TEXTS.get(random.nextInt(TEXTS.size())), random);
    Draft draft = Draft.of(text);
    int end = 0;
    for (Lexeme lexeme : draft.lexemes()) {
      assertThat(lexeme.range().offset()).isGreaterThanOrEqualTo(end);
      assertThat(draft.text(lexeme.range())).isNotEmpty().isEqualTo(lexeme.text());
      end = lexeme.range().end();
    }
    assertThat(Fold.of(draft)).allMatch(fold -> fold.firstLine() < fold.lastLine());
    draft.outline().ifPresent(system -> assertNested(system, new SourceRange(0, text.length())));
    List<Remark> remarks = remarks(text);
    for (int caret :
        List.of(
            0,
            text.length(),
            random.nextInt(text.length() + 1),
            random.nextInt(text.length() + 1))) {
      assertThat(Completion.at(draft, caret).typed().end()).isEqualTo(caret);
      assertThat(Hover.at(draft, remarks, caret).stream())
          .noneMatch(hover -> hover.text().isBlank());
    }
    for (Remark remark : remarks) {
      assertThat(remark.range().end()).isLessThanOrEqualTo(text.length());
      assertThat(remark.text()).doesNotContain("fault in Frieze");
      remark.fixes().forEach(fix -> assertThat(changedTokens(draft, fix.edits())).isOne());
    }
    unlessRefused(() -> Formatter.edits(text))
        .ifPresent(edits -> assertThat(changedTokens(draft, edits)).isZero());
    renameSomething(draft, random);
  }

  private static void renameSomething(Draft draft, Random random) {
    List<Symbol> symbols = draft.symbols().toList();
    if (!symbols.isEmpty()) {
      Symbol symbol = symbols.get(random.nextInt(symbols.size()));
      String name = NAMES.get(random.nextInt(NAMES.size()));
      unlessRefused(() -> Renaming.edits(draft, symbol.range().offset(), name, Brute.BUDGET))
          .ifPresent(
              edits ->
                  assertThat(changedTokens(draft, edits))
                      .isLessThanOrEqualTo(draft.occurrences(symbol).size()));
    }
  }

  private static void assertNested(Entry entry, SourceRange parent) {
    assertThat(
            List.of(
                parent.offset(),
                entry.range().offset(),
                entry.selection().offset(),
                entry.selection().end(),
                entry.range().end(),
                parent.end()))
        .isSorted();
    entry.children().forEach(child -> assertNested(child, entry.range()));
  }

  private static List<Remark> remarks(String text) {
    List<Remark> remarks = new ArrayList<>();
    Review.run(new Source("", text), List.of(), Brute.BUDGET, remarks::addAll);
    return remarks;
  }

  private static long changedTokens(Draft draft, List<Edit> edits) {
    List<String> before = tokens(draft);
    List<String> after = tokens(Draft.of(Edit.apply(draft.text(), edits)));
    assertThat(after).hasSameSizeAs(before);
    return IntStream.range(0, before.size())
        .filter(i -> !before.get(i).equals(after.get(i)))
        .count();
  }

  private static List<String> tokens(Draft draft) {
    return draft.lexemes().stream().map(lexeme -> lexeme.text().stripTrailing()).toList();
  }

  private static Optional<List<Edit>> unlessRefused(Supplier<List<Edit>> service) {
    try {
      return Optional.of(service.get());
    } catch (Refusal refusal) {
      assertThat(refusal.getMessage()).isNotBlank();
      return Optional.empty();
    }
  }
}
