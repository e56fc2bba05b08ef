package dev.frieze.lsp;

import dev.frieze.ide.draft.Draft;
import dev.frieze.ide.draft.Lexeme;
import dev.frieze.ide.draft.Role;
import dev.frieze.language.text.Lines;
import dev.frieze.model.SourceRange;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.eclipse.lsp4j.SemanticTokenTypes;
import org.eclipse.lsp4j.SemanticTokens;
import org.eclipse.lsp4j.SemanticTokensLegend;

/** The roles of words, as semantic tokens. */
final class Colours {
  static final SemanticTokensLegend LEGEND =
      new SemanticTokensLegend(Arrays.stream(Role.values()).map(Colours::type).toList(), List.of());

  private Colours() {}

  /** Each token is given relative to the one before, and none may span lines. */
  static SemanticTokens of(Draft draft) {
    Lines lines = draft.lines();
    List<Integer> data = new ArrayList<>();
    int lastLine = 0;
    int lastStart = 0;
    for (Lexeme lexeme : draft.lexemes()) {
      SourceRange range = lexeme.range();
      int end = lexeme.role().isPresent() ? lines.of(range.end()) : -1;
      for (int line = lines.of(range.offset()); line <= end; line++) {
        int start = Math.max(range.offset(), lines.start(line));
        int length = Math.min(range.end(), lines.end(line)) - start;
        if (length > 0) {
          int shift = start - (line == lastLine ? lastStart : lines.start(line));
          int type = LEGEND.getTokenTypes().indexOf(type(lexeme.role().orElseThrow()));
          data.addAll(List.of(line - lastLine, shift, length, type, 0));
          lastLine = line;
          lastStart = start;
        }
      }
    }
    return new SemanticTokens(data);
  }

  private static String type(Role role) {
    return switch (role) {
      case KEYWORD -> SemanticTokenTypes.Keyword;
      case COMMENT -> SemanticTokenTypes.Comment;
      case LETTER -> SemanticTokenTypes.EnumMember;
      case NAME -> SemanticTokenTypes.Function;
      case PATTERN -> SemanticTokenTypes.Macro;
      case NUMBER -> SemanticTokenTypes.Number;
      case VARIABLE -> SemanticTokenTypes.Variable;
      case PARAMETER -> SemanticTokenTypes.TypeParameter;
      case TYPE -> SemanticTokenTypes.Type;
      case BINDER -> SemanticTokenTypes.Parameter;
    };
  }
}
