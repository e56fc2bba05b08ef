package dev.frieze.ide.assist;

import dev.frieze.ide.draft.Draft;
import dev.frieze.ide.draft.Lexeme;
import dev.frieze.ide.text.Edit;
import dev.frieze.language.parsing.FriezeText;
import dev.frieze.language.text.Refusal;
import dev.frieze.model.Budget;
import dev.frieze.model.SourceRange;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.eclipse.xtext.parser.IParseResult;

/**
 * Asks the type checker which names fit at a caret, by putting an unknown one there. So proposals
 * follow the checker's own rules of scope, and literals are those of the expected type.
 */
final class Probe {
  private static final String NAME = "_probe_";

  /** What may be missing after a name that is being typed. */
  private static final List<String> ENDINGS =
      List.of(
          "", " := 0", " {}", ")", ") {}", " = 0", " | true", "]", "] := 0", " }", " capacity 1");

  private static final Set<String> DECLARING = Set.of("var", "define", "process");

  private Probe() {}

  static Optional<List<String>> names(Draft draft, SourceRange typed, Budget budget) {
    List<Edit> cuts = otherRules(draft, typed);
    String rest = Edit.apply(draft.text(), cuts);
    int offset = Edit.moved(typed.offset(), cuts);
    for (String ending : ENDINGS) {
      Edit probe = new Edit(new SourceRange(offset, typed.length()), NAME + ending);
      try {

        IParseResult parsed = FriezeText.tolerant(Edit.apply(rest, List.of(probe)), budget);
        if (!parsed.hasSyntaxErrors()) {
          return Draft.findings(parsed, budget).choices(new SourceRange(offset, NAME.length()));
        }
      } catch (Refusal unsafe) {
        break;
      }
    }
    return Optional.empty();
  }

  /**
   * Cuts from the start of a rule to the start of the next. Rules bring no name into scope, and
   * they are the bulk of a long text.
   */
  private static List<Edit> otherRules(Draft draft, SourceRange typed) {
    List<Edit> cuts = new ArrayList<>();
    int start = -1;
    for (Lexeme lexeme : draft.lexemes()) {
      int offset = lexeme.range().offset();
      if (DECLARING.contains(lexeme.text())) {
        start = -1;
      } else if (lexeme.text().equals("rule") && draft.lines().isFirstOnLine(offset)) {
        if (start >= 0 && (offset < typed.offset() || typed.end() < start)) {
          cuts.add(new Edit(new SourceRange(start, offset - start), ""));
        }
        start = offset;
      }
    }
    return cuts;
  }
}
