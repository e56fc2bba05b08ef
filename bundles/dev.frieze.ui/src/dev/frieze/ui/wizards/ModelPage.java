package dev.frieze.ui.wizards;

import dev.frieze.ui.workbench.Launch;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.function.Consumer;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Status;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.dialogs.WizardNewFileCreationPage;

/** Asks where a new model goes, under some controls that say what it holds. */
final class ModelPage extends WizardNewFileCreationPage {
  private final Consumer<Composite> controls;
  private String text = "";

  ModelPage(
      String title, String advice, IStructuredSelection selection, Consumer<Composite> controls) {
    super(title, selection);
    this.controls = controls;
    setTitle(title);
    setDescription(advice);
    setFileExtension("frieze");
  }

  /** Creates the file, which does not exist yet, and opens it. Returns whether that worked. */
  boolean create(String content, IWorkbench workbench) {
    text = content;
    IFile file = createNewFile();
    if (file != null) {
      Launch.show(file, workbench.getActiveWorkbenchWindow());
    }
    return file != null;
  }

  @Override
  protected InputStream getInitialContents() {
    return new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8));
  }

  /** These take the place of the controls for linked files. */
  @Override
  protected void createAdvancedControls(Composite parent) {
    Composite area = new Composite(parent, SWT.NONE);
    GridLayoutFactory.fillDefaults().applyTo(area);
    GridDataFactory.fillDefaults().grab(true, false).applyTo(area);
    controls.accept(area);
  }

  @Override
  protected void createLinkTarget() {}

  @Override
  protected IStatus validateLinkedResource() {
    return Status.OK_STATUS;
  }
}
