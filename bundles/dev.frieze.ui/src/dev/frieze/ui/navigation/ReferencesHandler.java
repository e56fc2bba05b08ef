package dev.frieze.ui.navigation;

import dev.frieze.ide.draft.Draft;
import dev.frieze.ide.draft.Symbol;
import dev.frieze.language.text.Lines;
import dev.frieze.model.SourceRange;
import dev.frieze.ui.editing.EditorHandler;
import java.util.List;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.dialogs.PopupDialog;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableItem;
import org.eclipse.ui.texteditor.ITextEditor;

/** Lists the lines that name what the caret is on. */
public final class ReferencesHandler extends EditorHandler {
  @Override
  protected void run(ITextEditor editor, ITextViewer viewer) {
    Carets.withSymbol(editor, (draft, symbol) -> new References(viewer, draft, symbol).open());
  }

  private static final class References extends PopupDialog {
    private static final int ROWS = 15;

    private final ITextViewer viewer;
    private final List<SourceRange> uses;
    private final Lines lines;

    References(ITextViewer viewer, Draft draft, Symbol symbol) {
      super(
          viewer.getTextWidget().getShell(),
          INFOPOPUPRESIZE_SHELLSTYLE,
          true,
          false,
          false,
          false,
          false,
          LegacyActionTools.escapeMnemonics(
              "References to the " + symbol.kind().noun() + " " + symbol.name()),
          "Enter goes to the selected line");
      this.viewer = viewer;
      uses = draft.occurrences(symbol);
      lines = draft.lines();
    }

    @Override
    protected Control createDialogArea(Composite parent) {
      Table table = new Table(parent, SWT.SINGLE | SWT.FULL_SELECTION);
      table.setFont(JFaceResources.getTextFont());
      for (SourceRange use : uses) {
        int line = lines.of(use.offset());
        new TableItem(table, SWT.NONE)
            .setText("%4d  %s".formatted(line + 1, lines.text(line).strip()));
      }
      table.setSelection(0);
      GridDataFactory.fillDefaults()
          .grab(true, true)
          .hint(SWT.DEFAULT, table.getItemHeight() * (1 + Math.min(ROWS, uses.size())))
          .applyTo(table);
      table.addListener(
          SWT.DefaultSelection,
          event -> {
            SourceRange chosen = uses.get(table.getSelectionIndex());
            close();
            DeclarationLinks.reveal(viewer, chosen);
          });
      return table;
    }
  }
}
