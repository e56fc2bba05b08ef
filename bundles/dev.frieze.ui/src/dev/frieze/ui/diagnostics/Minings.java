package dev.frieze.ui.diagnostics;

import dev.frieze.ide.review.Remark;
import dev.frieze.ui.editing.Sight;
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
import org.eclipse.jface.text.source.ISourceViewerExtension5;
import org.eclipse.swt.events.MouseEvent;
import org.eclipse.swt.widgets.Display;
import org.eclipse.ui.PlatformUI;
import org.jspecify.annotations.Nullable;

/** Shows verdicts and offers at the ends of lines, where they move no text as they come and go. */
public final class Minings extends AbstractCodeMiningProvider {
  @Override
  public CompletableFuture<List<? extends ICodeMining>> provideCodeMinings(
      ITextViewer viewer, IProgressMonitor monitor) {
    Display display = PlatformUI.getWorkbench().getDisplay();
    if (Display.getCurrent() != null) {
      return CompletableFuture.supplyAsync(() -> minings(viewer), display);
    }
    // The platform's own thread may draw an answer over a newer one, so it gets none. Its request
    // has cancelled any other, and is made again.
    display.asyncExec(((ISourceViewerExtension5) viewer)::updateCodeMinings);
    return new CompletableFuture<>();
  }

  private List<ICodeMining> minings(ITextViewer viewer) {
    IDocument document = viewer.getDocument();
    List<Remark> all =
        Squiggles.on(document).stream().filter(it -> it.kind() == Remark.Kind.MINING).toList();
    List<ICodeMining> minings = new ArrayList<>();
    for (Remark remark : Sight.thinned(viewer, all, Remark::range)) {
      try {
        minings.add(new Mining(remark, document.getLineOfOffset(remark.range().offset()), viewer));
      } catch (BadLocationException editedMeanwhile) {
        return List.of();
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
