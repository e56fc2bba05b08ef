package dev.frieze.lsp;

import dev.frieze.ide.draft.Entry;
import dev.frieze.ide.navigation.Fold;
import dev.frieze.ide.review.Fix;
import dev.frieze.ide.review.Remark;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.CodeActionKind;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.DiagnosticSeverity;
import org.eclipse.lsp4j.DocumentSymbol;
import org.eclipse.lsp4j.FoldingRange;
import org.eclipse.lsp4j.FoldingRangeKind;
import org.eclipse.lsp4j.Hover;
import org.eclipse.lsp4j.MarkupContent;
import org.eclipse.lsp4j.MarkupKind;
import org.eclipse.lsp4j.SymbolKind;

/** The services' values, as the protocol's. */
final class Answers {
  private Answers() {}

  /** In Markdown the text is fenced, so that it stays text and its columns line up. */
  static Hover hover(dev.frieze.ide.assist.Hover hover, Document document, boolean markdown) {
    String fence = "```";
    while (hover.text().contains(fence)) {
      fence += fence;
    }
    return new Hover(
        markdown
            ? new MarkupContent(MarkupKind.MARKDOWN, fence + "text\n" + hover.text() + "\n" + fence)
            : new MarkupContent(MarkupKind.PLAINTEXT, hover.text()),
        document.range(hover.range()));
  }

  static DocumentSymbol symbol(Entry entry, Document document) {
    SymbolKind kind =
        switch (entry.keyword()) {
          case "system" -> SymbolKind.Module;
          case "process" -> SymbolKind.Class;
          case "param" -> SymbolKind.Constant;
          case "var", "channel" -> SymbolKind.Variable;
          case "type", "letters" -> SymbolKind.Enum;
          case "rule", "action" -> SymbolKind.Method;
          case "define", "transducer", "pushdown" -> SymbolKind.Function;
          default -> SymbolKind.Property;
        };
    return new DocumentSymbol(
        entry.name().isBlank() ? entry.keyword() : entry.name(),
        kind,
        document.range(entry.range()),
        document.range(entry.selection()),
        entry.keyword() + entry.detail(),
        entry.children().stream().map(child -> symbol(child, document)).toList());
  }

  static FoldingRange fold(Fold fold) {
    FoldingRange range = new FoldingRange(fold.firstLine(), fold.lastLine());
    if (fold.comment()) {
      range.setKind(FoldingRangeKind.Comment);
    }
    return range;
  }

  static CodeAction action(Fix fix, Document document, Abilities abilities) {
    CodeAction action = new CodeAction(fix.title());
    action.setKind(CodeActionKind.QuickFix);
    action.setEdit(document.change(fix.edits(), abilities));
    return action;
  }

  static Diagnostic diagnostic(Remark mark, Document document) {
    DiagnosticSeverity severity =
        switch (mark.kind()) {
          case ERROR -> DiagnosticSeverity.Error;
          case WARNING -> DiagnosticSeverity.Warning;
          default -> DiagnosticSeverity.Information;
        };
    return new Diagnostic(document.range(mark.range()), mark.text(), severity, "frieze");
  }
}
