package dev.frieze.ui.transducer;

import dev.frieze.ide.synthesis.Outcome;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyleRange;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;

/** An outcome in words, which can be selected and copied. */
final class Caption {
  private static final int MARGIN = 8;

  private final StyledText text;

  Caption(Composite parent) {
    text = new StyledText(parent, SWT.READ_ONLY | SWT.WRAP | SWT.V_SCROLL);
    text.setAlwaysShowScrollBars(false);
    text.setMargins(MARGIN, MARGIN, MARGIN, MARGIN);
    text.setCaret(null);
    text.setFont(JFaceResources.getTextFont());
  }

  Control control() {
    return text;
  }

  void show(Outcome outcome) {
    List<String> lines = new ArrayList<>(List.of(outcome.headline()));
    lines.addAll(outcome.details());
    text.setText(String.join("\n", lines));
    text.setStyleRange(new StyleRange(0, outcome.headline().length(), null, null, SWT.BOLD));
  }
}
