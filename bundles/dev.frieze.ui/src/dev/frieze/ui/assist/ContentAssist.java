package dev.frieze.ui.assist;

import dev.frieze.ide.assist.Completion;
import dev.frieze.ide.assist.Proposal;
import dev.frieze.ide.draft.Draft;
import dev.frieze.language.text.Lines;
import dev.frieze.model.Budget;
import dev.frieze.ui.editing.Drafts;
import dev.frieze.ui.editing.Palette;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IRegion;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.Region;
import org.eclipse.jface.text.contentassist.ICompletionProposal;
import org.eclipse.jface.text.contentassist.ICompletionProposalExtension6;
import org.eclipse.jface.text.contentassist.IContentAssistProcessor;
import org.eclipse.jface.text.contentassist.IContextInformation;
import org.eclipse.jface.text.contentassist.IContextInformationValidator;
import org.eclipse.jface.text.templates.DocumentTemplateContext;
import org.eclipse.jface.text.templates.GlobalTemplateVariables;
import org.eclipse.jface.text.templates.Template;
import org.eclipse.jface.text.templates.TemplateContext;
import org.eclipse.jface.text.templates.TemplateContextType;
import org.eclipse.jface.text.templates.TemplateProposal;
import org.eclipse.jface.viewers.StyledString;
import org.jspecify.annotations.Nullable;

/** Proposes what fits at the caret. The Generic Editor asks off the UI thread. */
public final class ContentAssist implements IContentAssistProcessor {
  private final TemplateContextType templates = new TemplateContextType("dev.frieze.ui.templates");

  public ContentAssist() {
    templates.addResolver(new GlobalTemplateVariables.Cursor());
  }

  @Override
  public ICompletionProposal[] computeCompletionProposals(ITextViewer viewer, int offset) {
    IDocument document = viewer.getDocument();
    Budget budget = Budget.ofMachine();
    Draft draft = Drafts.of(document, budget);
    if (offset > draft.text().length()) {
      return new ICompletionProposal[0];
    }
    Completion completion = Completion.at(draft, offset, budget);
    IRegion typed = new Region(completion.typed().offset(), completion.typed().length());
    Lines lines = draft.lines();
    String lineBreak = Lines.ending(draft.text()) + lines.indent(lines.of(offset));
    return completion.proposals().stream()
        .map(
            proposal ->
                new Choice(
                    proposal,
                    proposal.template().replace("\n", lineBreak),
                    new DocumentTemplateContext(
                        templates, document, typed.getOffset(), typed.getLength()),
                    typed))
        .toArray(ICompletionProposal[]::new);
  }

  @Override
  public char @Nullable [] getCompletionProposalAutoActivationCharacters() {
    return null;
  }

  @Override
  public IContextInformation @Nullable [] computeContextInformation(
      ITextViewer viewer, int offset) {
    return null;
  }

  @Override
  public char @Nullable [] getContextInformationAutoActivationCharacters() {
    return null;
  }

  @Override
  public @Nullable IContextInformationValidator getContextInformationValidator() {
    return null;
  }

  @Override
  public @Nullable String getErrorMessage() {
    return null;
  }

  /** A proposal in the colour of its word, followed by what it is. */
  private static final class Choice extends TemplateProposal
      implements ICompletionProposalExtension6 {
    private final Proposal proposal;

    Choice(Proposal proposal, String pattern, TemplateContext context, IRegion typed) {
      super(
          new Template(proposal.label(), "", context.getContextType().getId(), pattern, true),
          context,
          typed,
          null);
      this.proposal = proposal;
    }

    @Override
    public String getDisplayString() {
      return proposal.label();
    }

    @Override
    public @Nullable String getAdditionalProposalInfo() {
      return null;
    }

    @Override
    public StyledString getStyledDisplayString() {
      return new StyledString(proposal.label(), proposal.role().map(Palette::styler).orElse(null))
          .append("   " + proposal.description(), StyledString.QUALIFIER_STYLER);
    }
  }
}
