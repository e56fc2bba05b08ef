package dev.frieze.ui.wizards;

import dev.frieze.ide.wizards.Skeleton;
import dev.frieze.ui.parts.Initializer;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.jface.wizard.Wizard;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.INewWizard;
import org.eclipse.ui.IWorkbench;

/** File > New > Frieze Model. */
public final class NewModelWizard extends Wizard implements INewWizard {
  private IWorkbench workbench;
  private ModelPage page;
  private Skeleton chosen = Skeleton.PROCESSES;

  @Override
  @Initializer
  public void init(IWorkbench bench, IStructuredSelection selection) {
    workbench = bench;
    setWindowTitle("New Frieze Model");
    page =
        new ModelPage(
            "Frieze Model", "Start from a small model that works.", selection, this::offer);
    addPage(page);
  }

  @Override
  public boolean performFinish() {
    return page.create(chosen.text(page.getFileName()), workbench);
  }

  private void offer(Composite area) {
    for (Skeleton skeleton : Skeleton.values()) {
      Button button = new Button(area, SWT.RADIO);
      button.setText(skeleton.title());
      button.setSelection(skeleton == chosen);
      button.addListener(
          SWT.Selection, event -> chosen = button.getSelection() ? skeleton : chosen);
    }
  }
}
