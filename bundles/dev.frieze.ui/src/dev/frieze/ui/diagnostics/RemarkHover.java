package dev.frieze.ui.diagnostics;

import dev.frieze.ide.assist.Hover;
import dev.frieze.model.Budget;
import dev.frieze.ui.editing.Drafts;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IInformationControlCreator;
import org.eclipse.jface.text.IRegion;
import org.eclipse.jface.text.ITextHover;
import org.eclipse.jface.text.ITextHoverExtension;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.Region;
import org.jspecify.annotations.Nullable;

/** Shows the remarks under the pointer, and what the word there is. */
public final class RemarkHover implements ITextHover, ITextHoverExtension {
  @Override
  public IRegion getHoverRegion(ITextViewer viewer, int offset) {
    return new Region(offset, 0);
  }

  /**
   * Plain text.
   *
   * @deprecated as it is in the interface, which still requires it
   */
  @Deprecated
  @Override
  public @Nullable String getHoverInfo(ITextViewer viewer, IRegion region) {
    IDocument document = viewer.getDocument();
    return document == null
        ? null
        : Hover.at(
                Drafts.of(document, Budget.ofMachine()), Squiggles.on(document), region.getOffset())
            .map(Hover::text)
            .orElse(null);
  }

  @Override
  public IInformationControlCreator getHoverControlCreator() {
    return FixedWidthPopup::new;
  }
}
