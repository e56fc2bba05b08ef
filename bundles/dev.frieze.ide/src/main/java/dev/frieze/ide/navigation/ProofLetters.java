package dev.frieze.ide.navigation;

import dev.frieze.analysis.Analysis;
import dev.frieze.analysis.Attempt;
import dev.frieze.ide.draft.Draft;
import dev.frieze.ide.draft.Symbol;
import dev.frieze.ide.text.Edit;
import dev.frieze.language.Models;
import dev.frieze.language.text.Source;
import dev.frieze.model.Budget;
import dev.frieze.model.Model;
import dev.frieze.model.Spelling;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The letters of a process model's proofs are named after its values, so a renaming changes them
 * too.
 */
final class ProofLetters {
  private ProofLetters() {}

  /** Edits of a draft, given its text after the renaming. */
  static List<Edit> following(Draft draft, String renamed, Budget budget) {
    if (draft.symbols().noneMatch(symbol -> isOne(symbol, draft))) {
      return List.of();
    }
    Map<String, String> names =
        Attempt.orElse(() -> changes(draft.text(), renamed, budget), noWords -> Map.of());
    budget.check();
    return draft.lexemes().stream()
        .flatMap(
            lexeme ->
                lexeme
                    .symbol()
                    .filter(symbol -> isOne(symbol, draft))
                    .map(letter -> names.get(letter.name()))
                    .map(name -> new Edit(lexeme.range(), Spelling.name(name)))
                    .stream())
        .toList();
  }

  static boolean isOne(Symbol symbol, Draft draft) {
    return draft.processLevel() && symbol.kind() == Symbol.Kind.LETTER;
  }

  /** The order of the compiled letters does not depend on any name. */
  private static Map<String, String> changes(String text, String renamed, Budget budget) {
    List<String> before = letters(text, budget);
    List<String> after = letters(renamed, budget);
    return IntStream.range(0, before.size())
        .filter(letter -> !before.get(letter).equals(after.get(letter)))
        .boxed()
        .collect(Collectors.toMap(before::get, after::get));
  }

  private static List<String> letters(String text, Budget budget) {
    Model model = Models.read(new Source("", text), budget).system().orElseThrow();
    return new Analysis(model).wordSystem(budget).alphabet().letters();
  }
}
