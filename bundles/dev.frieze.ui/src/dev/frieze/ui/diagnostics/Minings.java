package dev.frieze.ui.diagnostics;

import dev.frieze.ide.review.Remark;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.codemining.AbstractCodeMiningProvider;
import org.eclipse.jface.text.codemining.ICodeMining;
import org.eclipse.jface.text.codemining.LineEndCodeMining;
import org.eclipse.swt.events.MouseEvent;
import org.eclipse.ui.PlatformUI;
import org.jspecify.annotations.Nullable;

/** Shows verdicts and offers at the ends of lines, where they move no text as they come and go. */
public final class Minings extends AbstractCodeMiningProvider {
  @Override
  public CompletableFuture<List<? extends ICodeMining>> provideCodeMinings(
      ITextViewer viewer, IProgressMonitor monitor) {
    // The platform also asks from a thread of its own, and would draw that answer over a newer one.
    return CompletableFuture.supplyAsync(
        () -> minings(viewer), PlatformUI.getWorkbench().getDisplay());
  }

  private List<ICodeMining> minings(ITextViewer viewer) {
    IDocument document = viewer.getDocument();
    List<ICodeMining> minings = new ArrayList<>();
    for (Remark remark : Squiggles.on(document)) {
      if (remark.kind() == Remark.Kind.MINING) {
        try {
          int line = document.getLineOfOffset(remark.range().offset());
          minings.add(new Mining(remark, line, viewer));
        } catch (BadLocationException editedMeanwhile) {
          return List.of();
        }
      }
    }
    return minings;
  }

  private final class Mining extends LineEndCodeMining {
    private final @Nullable Consumer<MouseEvent> click;

    Mining(Remark remark, int line, ITextViewer viewer) throws BadLocationException {
      super(viewer.getDocument(), line, Minings.this);
      setLabel("  " + remark.text());
      click =
          remark.fixes().isEmpty()
              ? null
              : event -> QuickFixes.apply(remark.fixes().get(0), viewer);
    }

    @Override
    public @Nullable Consumer<MouseEvent> getAction() {
      return click;
    }
  }
}
