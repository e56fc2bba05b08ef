package dev.frieze.ui.results;

import dev.frieze.ide.jobs.Finding;
import dev.frieze.ui.models.Revision;
import dev.frieze.ui.parts.Tool;
import java.util.Locale;
import java.util.Optional;
import org.eclipse.jface.resource.ImageDescriptor;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.jface.resource.LocalResourceManager;
import org.eclipse.jface.viewers.DelegatingStyledCellLabelProvider;
import org.eclipse.jface.viewers.LabelProvider;
import org.eclipse.jface.viewers.StyledString;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.widgets.Control;

/** The text and the icon of each line. What is about an older text is grey, and says so. */
final class EntryLabels extends LabelProvider
    implements DelegatingStyledCellLabelProvider.IStyledLabelProvider {

  private final LocalResourceManager images;

  EntryLabels(Control owner) {
    images = new LocalResourceManager(JFaceResources.getResources(), owner);
  }

  @Override
  public StyledString getStyledText(Object element) {
    if (element instanceof JobEntry.Row row) {
      return text(row.finding().headline(), row.entry());
    }
    JobEntry entry = (JobEntry) element;
    StyledString text = text(entry.title(), entry);
    if (entry.isStale()) {
      text.append("  (" + Revision.OUTDATED + ")", StyledString.DECORATIONS_STYLER);
    }
    return text.append("  " + entry.status(), StyledString.QUALIFIER_STYLER);
  }

  @Override
  public Image getImage(Object element) {
    JobEntry entry = element instanceof JobEntry.Row row ? row.entry() : (JobEntry) element;
    Optional<JobEntry.Row> row =
        element instanceof JobEntry.Row own ? Optional.of(own) : entry.foremost();
    Finding.Mark mark = row.map(it -> it.finding().mark()).orElse(Finding.Mark.UNKNOWN);
    boolean busy = element instanceof JobEntry && entry.isRunning();
    ImageDescriptor icon = Tool.icon(busy ? "run" : mark.name().toLowerCase(Locale.ROOT));
    return images.get(
        entry.isStale() ? ImageDescriptor.createWithFlags(icon, SWT.IMAGE_GRAY) : icon);
  }

  private static StyledString text(String text, JobEntry entry) {
    return new StyledString(text, entry.isStale() ? StyledString.QUALIFIER_STYLER : null);
  }
}
