package dev.frieze.ide.navigation;

import dev.frieze.ide.draft.Draft;
import dev.frieze.ide.draft.Symbol;
import dev.frieze.ide.text.Edit;
import dev.frieze.language.Models;
import dev.frieze.language.text.Diagnostic;
import dev.frieze.language.text.Refusal;
import dev.frieze.language.text.Source;
import dev.frieze.model.Budget;
import dev.frieze.model.SourceRange;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Gives a symbol another name everywhere, provided that every name keeps its meaning. */
public final class Renaming {
  private Renaming() {}

  /** The symbol at a caret, or a {@link Refusal}. */
  public static Symbol target(Draft draft, int offset) {
    Symbol symbol =
        draft
            .symbolAt(offset)
            .orElseThrow(
                () ->
                    new Refusal(
                        new SourceRange(offset, 0),
                        "put the caret on a name that this model declares"));
    if (ProofLetters.isOne(symbol, draft)) {
      throw new Refusal(
          symbol.range(), "this letter is named after the values that it stands for; rename those");
    }
    return symbol;
  }

  /** Throws a {@link Refusal} that says why not. The name gets backticks if it needs them. */
  public static List<Edit> edits(Draft draft, int offset, String typed, Budget budget) {
    Symbol symbol = target(draft, offset);
    String name = typed.strip().replaceAll("^`(.*)`$", "$1");
    if (name.isEmpty() || name.chars().anyMatch(c -> c == '`' || Character.isISOControl(c))) {
      throw new Refusal(
          symbol.range(), "a name cannot be empty, or hold a backtick or a line break");
    }
    List<Integer> bindings = bindings(draft);
    String reason = "";
    for (String spelling : List.of(name, "`" + name + "`")) {
      List<Edit> edits =
          draft.occurrences(symbol).stream().map(range -> new Edit(range, spelling)).toList();
      String renamed = Edit.apply(draft.text(), edits);
      Optional<String> error = error(renamed, budget);
      if (error.isEmpty() && bindings(Draft.of(renamed, budget)).equals(bindings)) {
        return Stream.concat(
                edits.stream(), ProofLetters.following(draft, renamed, budget).stream())
            .sorted(Comparator.comparingInt(edit -> edit.range().offset()))
            .toList();
      }
      reason = error.orElse("some name would then mean another thing");
    }
    throw new Refusal(
        symbol.range(),
        error(draft.text(), budget).isPresent()
            ? "correct the errors first: they may hide uses of this name"
            : "cannot rename to '" + name + "': " + reason);
  }

  private static Optional<String> error(String text, Budget budget) {
    return Models.read(new Source("", text), budget).errors().stream()
        .map(Diagnostic::message)
        .findFirst();
  }

  /** For each lexeme, the number of its symbol. This does not depend on how names are spelled. */
  private static List<Integer> bindings(Draft draft) {
    Map<Optional<Symbol>, Integer> numbers = new HashMap<>();
    return draft.lexemes().stream()
        .map(lexeme -> numbers.computeIfAbsent(lexeme.symbol(), unused -> numbers.size()))
        .toList();
  }
}
