package dev.frieze.ui.wizards;

import static java.util.Objects.requireNonNull;

import dev.frieze.ide.wizards.Conversion;
import dev.frieze.language.text.Diagnostic;
import dev.frieze.language.text.Refusal;
import dev.frieze.language.text.Source;
import dev.frieze.model.Budget;
import dev.frieze.model.Exhausted;
import dev.frieze.ui.parts.Initializer;
import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BooleanSupplier;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.IPath;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.jface.preference.FileFieldEditor;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.jface.wizard.Wizard;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.IImportWizard;
import org.eclipse.ui.IWorkbench;

/** File > Import > Frieze: converts a file in a peer's format, and leaves that file as it is. */
public final class ImportWizard extends Wizard implements IImportWizard {
  private IWorkbench workbench;
  private ModelPage page;
  private FileFieldEditor from;
  private String selected = "";

  @Override
  @Initializer
  public void init(IWorkbench bench, IStructuredSelection selection) {
    workbench = bench;
    if (selection.getFirstElement() instanceof IFile file
        && file.getLocation() != null
        && !"frieze".equals(file.getFileExtension())) {
      selected = file.getLocation().toOSString();
    }
    setWindowTitle("Import a Model");
    setNeedsProgressMonitor(true);
    String advice = "Convert a file of SymmetryProver or safety-prover to Frieze source.";
    page = new ModelPage("Model in a Peer Format", advice, selection, this::offer);
    page.setFileName(nameFor(selected));
    addPage(page);
  }

  @Override
  public boolean performFinish() {
    String path = from.getStringValue();
    AtomicReference<BooleanSupplier> ending = new AtomicReference<>(() -> false);
    try {
      getContainer().run(true, true, monitor -> ending.set(convert(path, monitor)));
    } catch (InvocationTargetException | InterruptedException failure) {
      throw new IllegalStateException("The import of " + path + " failed", failure);
    }
    return requireNonNull(ending.get()).getAsBoolean();
  }

  /** Returns what is left for the UI thread to do. */
  private BooleanSupplier convert(String path, IProgressMonitor monitor) {
    Source source;
    try {
      source = Source.read(Path.of(path));
    } catch (IOException | InvalidPathException unreadable) {
      return refusal(path.isBlank() ? "Choose the file to convert." : path + " cannot be read.");
    }
    try {
      String text = Conversion.of(source, Budget.ofMachine().cancelledWhen(monitor::isCanceled));
      return () -> page.create(text, workbench);
    } catch (Refusal refusal) {
      Diagnostic error = refusal.errors().get(0);
      return refusal(
          "Line " + source.position(error.range().offset()).line() + ": " + error.message());
    } catch (Exhausted cancelled) {
      return () -> false;
    }
  }

  private BooleanSupplier refusal(String message) {
    return () -> {
      page.setErrorMessage(message);
      return false;
    };
  }

  @Initializer
  private void offer(Composite area) {
    from = new FileFieldEditor("from", "&Convert:", area);
    from.setStringValue(selected);
    from.getTextControl(area)
        .addListener(SWT.Modify, event -> page.setFileName(nameFor(from.getStringValue())));
  }

  private static String nameFor(String path) {
    String name = IPath.fromOSString(path).removeFileExtension().lastSegment();
    return name == null ? "" : name + ".frieze";
  }
}
