package dev.frieze.ide.assist;

import dev.frieze.ide.draft.Draft;
import dev.frieze.ide.text.Edit;
import dev.frieze.language.parsing.FriezeText;
import dev.frieze.language.text.Refusal;
import dev.frieze.model.SourceRange;
import java.util.List;
import java.util.Optional;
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

  private Probe() {}

  static Optional<List<String>> names(String text, SourceRange typed) {
    for (String ending : ENDINGS) {
      String probed = Edit.apply(text, List.of(new Edit(typed, NAME + ending)));
      try {
        IParseResult parsed = FriezeText.tolerant(probed);
        if (!parsed.hasSyntaxErrors()) {
          return Draft.findings(parsed).choices(new SourceRange(typed.offset(), NAME.length()));
        }
      } catch (Refusal unsafe) {
        break;
      }
    }
    return Optional.empty();
  }
}
