package dev.frieze.ui.diagnostics;

import dev.frieze.ide.review.Fix;
import dev.frieze.ide.review.Remark;
import dev.frieze.ide.text.Edit;
import dev.frieze.language.text.Lines;
import dev.frieze.model.SourceRange;
import dev.frieze.ui.editing.TextEdits;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.contentassist.ICompletionProposal;
import org.eclipse.jface.text.contentassist.IContextInformation;
import org.eclipse.jface.text.quickassist.IQuickAssistInvocationContext;
import org.eclipse.jface.text.quickassist.IQuickAssistProcessor;
import org.eclipse.jface.text.source.Annotation;
import org.eclipse.jface.text.source.ISourceViewer;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.Point;
import org.jspecify.annotations.Nullable;

/** Offers the fixes of the remarks on the caret's line. */
public final class QuickFixes implements IQuickAssistProcessor {
  /** Does nothing if the text has changed since the fix was offered. */
  static void apply(Fix fix, ITextViewer viewer) {
    if (Squiggles.on(viewer.getDocument()).stream().anyMatch(r -> r.fixes().contains(fix))) {
      TextEdits.apply(viewer, fix.edits());
      Edit last = fix.edits().get(fix.edits().size() - 1);
      viewer.revealRange(last.range().offset(), last.text().length());
    }
  }

  @Override
  public ICompletionProposal[] computeQuickAssistProposals(IQuickAssistInvocationContext context) {
    ISourceViewer viewer = context.getSourceViewer();
    SourceRange stretch =
        new Lines(viewer.getDocument().get()).around(context.getOffset(), context.getOffset());
    return Remark.fixes(Squiggles.on(viewer.getDocument()), stretch).stream()
        .map(fix -> new Offer(fix, viewer))
        .toArray(ICompletionProposal[]::new);
  }

  @Override
  public boolean canAssist(IQuickAssistInvocationContext context) {
    return computeQuickAssistProposals(context).length > 0;
  }

  @Override
  public boolean canFix(Annotation annotation) {
    return false;
  }

  @Override
  public @Nullable String getErrorMessage() {
    return null;
  }

  private record Offer(Fix fix, ITextViewer viewer) implements ICompletionProposal {
    @Override
    public void apply(IDocument document) {
      QuickFixes.apply(fix, viewer);
    }

    @Override
    public String getDisplayString() {
      return fix.title();
    }

    @Override
    public @Nullable Point getSelection(IDocument document) {
      return null;
    }

    @Override
    public @Nullable String getAdditionalProposalInfo() {
      return null;
    }

    @Override
    public @Nullable Image getImage() {
      return null;
    }

    @Override
    public @Nullable IContextInformation getContextInformation() {
      return null;
    }
  }
}
