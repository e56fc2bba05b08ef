package dev.frieze.ui.parts;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.stream.Stream;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyleRange;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;

/** A headline over lines in a fixed-width font, which can be selected and copied. */
public final class Caption {
  private static final int MARGIN = 6;

  private final StyledText text;

  /** The style says whether it wraps and scrolls. */
  public Caption(Composite parent, int style) {
    text = new StyledText(parent, SWT.READ_ONLY | SWT.MULTI | style);
    text.setAlwaysShowScrollBars(false);
    text.setMargins(MARGIN, MARGIN, MARGIN, MARGIN);
    text.setCaret(null);
    text.setFont(JFaceResources.getTextFont());
  }

  public Control control() {
    return text;
  }

  /** What its lines need at some width, from two of them up to a limit. The rest scroll. */
  public int height(int width, int mostLines) {
    int needed = text.computeSize(width - 2 * MARGIN, SWT.DEFAULT).y;
    int line = text.getLineHeight();
    return Math.max(2 * line + 2 * MARGIN, Math.min(needed, mostLines * line + 2 * MARGIN));
  }

  /** Returns whether that is a change. Without one, the selection and the scroll bars stay. */
  public boolean show(String headline, List<String> details) {
    String all = Stream.concat(Stream.of(headline), details.stream()).collect(joining("\n"));
    if (all.equals(text.getText())) {
      return false;
    }
    text.setText(all);
    text.setStyleRange(new StyleRange(0, headline.length(), null, null, SWT.BOLD));
    return true;
  }
}
