package dev.frieze.ui.wizards;

import dev.frieze.ui.parts.Caption;
import dev.frieze.ui.parts.Initializer;
import dev.frieze.ui.workbench.Launch;
import dev.frieze.ui.workbench.Projects;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.eclipse.core.runtime.FileLocator;
import org.eclipse.core.runtime.URIUtil;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.jface.wizard.Wizard;
import org.eclipse.jface.wizard.WizardPage;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.INewWizard;
import org.eclipse.ui.IWorkbench;
import org.osgi.framework.Bundle;
import org.osgi.framework.FrameworkUtil;

/** File > New > Frieze Examples: fills the Examples project, and opens one of them. */
public final class ExamplesWizard extends Wizard implements INewWizard {
  private static final Point LIST = new Point(220, 360);
  private static final Point PREVIEW = new Point(640, 360);

  private Path folder;
  private String chosen = "";

  @Override
  @Initializer
  public void init(IWorkbench workbench, IStructuredSelection selection) {
    setWindowTitle("Frieze Examples");
    try {
      Bundle bundle = FrameworkUtil.getBundle(ExamplesWizard.class);
      folder = Path.of(URIUtil.toURI(FileLocator.toFileURL(bundle.getEntry("examples/"))));
    } catch (IOException | URISyntaxException failure) {
      throw new IllegalStateException("The bundle's examples cannot be read", failure);
    }
    addPage(new Choice());
  }

  @Override
  public boolean performFinish() {
    Launch.open(folder.toString(), monitor -> Projects.examples(folder).getFile(chosen));
    return true;
  }

  /** The names, beside the text of the selected one. */
  private final class Choice extends WizardPage {
    Choice() {
      super("Examples");
      setTitle("Examples");
      setDescription("Finish copies the ones that the Examples project lacks, and opens this one.");
    }

    @Override
    public void createControl(Composite parent) {
      Composite area = new Composite(parent, SWT.NONE);
      GridLayoutFactory.swtDefaults().numColumns(2).applyTo(area);
      var names = new org.eclipse.swt.widgets.List(area, SWT.BORDER | SWT.V_SCROLL);
      Caption preview = new Caption(area, SWT.BORDER | SWT.H_SCROLL | SWT.V_SCROLL);
      GridDataFactory.fillDefaults().hint(LIST).applyTo(names);
      GridDataFactory.fillDefaults().grab(true, true).hint(PREVIEW).applyTo(preview.control());
      try (Stream<Path> models = Files.list(folder)) {
        models
            .map(model -> model.getFileName().toString())
            .filter(name -> name.endsWith(".frieze"))
            .sorted()
            .forEach(names::add);
      } catch (IOException failure) {
        throw new UncheckedIOException(failure);
      }
      names.addListener(SWT.Selection, event -> choose(names.getSelection(), preview));
      names.select(0);
      choose(names.getSelection(), preview);
      setControl(area);
    }

    private void choose(String[] selection, Caption preview) {
      try {
        for (String name : selection) {
          chosen = name;
          preview.show(name, Files.readAllLines(folder.resolve(name)));
        }
      } catch (IOException failure) {
        throw new UncheckedIOException(failure);
      }
    }
  }
}
