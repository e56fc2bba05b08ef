package dev.frieze.ui.diagnostics;

import org.eclipse.jface.action.ToolBarManager;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.jface.text.DefaultInformationControl;
import org.eclipse.jface.text.IInformationControlCreator;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Shell;
import org.jspecify.annotations.Nullable;

/** Shows text as it stands, in the editor's font, so that the columns of a witness line up. */
final class FixedWidthPopup extends DefaultInformationControl {
  private static final int MARGIN = 6;

  /** Most other constructors of the superclass add a presenter, which reads the text as HTML. */
  FixedWidthPopup(Shell parent) {
    super(parent);
  }

  private FixedWidthPopup(Shell parent, @Nullable ToolBarManager tools) {
    super(parent, tools, null);
  }

  /** Makes the resizable popup that takes over when the pointer moves into this one. */
  @Override
  public IInformationControlCreator getInformationPresenterControlCreator() {
    return parent -> new FixedWidthPopup(parent, null);
  }

  @Override
  protected void createContent(Composite parent) {
    super.createContent(parent);
    StyledText text = (StyledText) parent.getChildren()[0];
    text.setFont(JFaceResources.getTextFont());
    text.setMargins(MARGIN, MARGIN, MARGIN, MARGIN);
    // In the light theme nothing else sets the popup off from the editor behind it.
    text.addPaintListener(
        event -> {
          event.gc.setForeground(text.getDisplay().getSystemColor(SWT.COLOR_GRAY));
          event.gc.drawRectangle(0, 0, text.getSize().x - 1, text.getSize().y - 1);
        });
  }

  /** The superclass measures in a narrower font, and would wrap a witness. */
  @Override
  public Point computeSizeConstraints(int columns, int lines) {
    return super.computeSizeConstraints(2 * columns, 2 * lines);
  }
}
