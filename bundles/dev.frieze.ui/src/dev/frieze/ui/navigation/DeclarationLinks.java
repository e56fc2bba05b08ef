package dev.frieze.ui.navigation;

import dev.frieze.ide.draft.Symbol;
import dev.frieze.model.SourceRange;
import dev.frieze.ui.editing.Drafts;
import org.eclipse.jface.text.IRegion;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.ITextViewerExtension5;
import org.eclipse.jface.text.Region;
import org.eclipse.jface.text.hyperlink.AbstractHyperlinkDetector;
import org.eclipse.jface.text.hyperlink.IHyperlink;
import org.jspecify.annotations.Nullable;

/** Links each name to its declaration. */
public final class DeclarationLinks extends AbstractHyperlinkDetector {
  @Override
  public IHyperlink @Nullable [] detectHyperlinks(
      ITextViewer viewer, IRegion region, boolean several) {
    return Drafts.current(viewer.getDocument())
        .flatMap(draft -> draft.wordAt(region.getOffset()))
        .flatMap(word -> word.symbol().map(symbol -> new Link(word.range(), symbol, viewer)))
        .map(link -> new IHyperlink[] {link})
        .orElse(null);
  }

  /** Selects a stretch, unfolding it if need be. */
  static void reveal(ITextViewer viewer, SourceRange range) {
    ((ITextViewerExtension5) viewer).exposeModelRange(new Region(range.offset(), range.length()));
    viewer.setSelectedRange(range.offset(), range.length());
    viewer.revealRange(range.offset(), range.length());
  }

  private record Link(SourceRange use, Symbol symbol, ITextViewer viewer) implements IHyperlink {
    @Override
    public IRegion getHyperlinkRegion() {
      return new Region(use.offset(), use.length());
    }

    @Override
    public String getTypeLabel() {
      return symbol.kind().noun();
    }

    @Override
    public String getHyperlinkText() {
      return "Open the " + symbol.kind().noun() + " " + symbol.name();
    }

    @Override
    public void open() {
      reveal(viewer, symbol.range());
    }
  }
}
