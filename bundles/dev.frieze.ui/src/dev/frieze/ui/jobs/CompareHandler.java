package dev.frieze.ui.jobs;

import dev.frieze.ide.jobs.Inquiry;
import dev.frieze.ide.sweep.SweepTasks;
import dev.frieze.language.text.Source;
import dev.frieze.model.CompareOptions;
import dev.frieze.model.Model;
import dev.frieze.ui.models.ModelFile;
import dev.frieze.ui.models.Parameters;
import dev.frieze.ui.sweep.SweepView;
import java.net.URI;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.eclipse.core.filesystem.EFS;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.jface.window.Window;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.ide.FileStoreEditorInput;

/** Asks for an instance and its service, and compares their languages. */
public final class CompareHandler extends ParametersHandler {
  /** The next dialog begins with these. */
  private CompareOptions last = CompareOptions.DEFAULT;

  /** By the protocol's location. */
  private final Map<String, String> services = new HashMap<>();

  @Override
  protected void ask(String command, ModelFile file, Model model, IWorkbenchPage page) {
    CompareDialog dialog =
        new CompareDialog(
            page, command, file, model, last, services.getOrDefault(file.location(), ""));
    if (dialog.open() == Window.OK) {
      CompareOptions options = dialog.options();
      String service = dialog.service();
      last = options;
      services.put(file.location(), service);
      SweepView.start(
          command,
          file,
          page,
          watch ->
              service.isEmpty()
                  ? SweepTasks.compare(options, watch)
                  : inquiry ->
                      SweepTasks.compare(
                              options, read(file, service, inquiry), Parameters.of(file), watch)
                          .run(inquiry));
    }
  }

  /** With any unsaved edits, whether it lies in the workspace or not. */
  private static Source read(ModelFile protocol, String path, Inquiry inquiry) {
    try {
      URI location =
          Path.of(URI.create(protocol.location())).resolveSibling(path).normalize().toUri();
      return Arrays.stream(
              ResourcesPlugin.getWorkspace().getRoot().findFilesForLocationURI(location))
          .filter(IFile::exists)
          .findFirst()
          .map(ModelFile::of)
          .orElseGet(
              () ->
                  new ModelFile(
                      new FileStoreEditorInput(EFS.getLocalFileSystem().getStore(location))))
          .read();
    } catch (CoreException | InvalidPathException unreadable) {
      throw inquiry.refusal("the service " + path + " cannot be read; choose a model's file");
    }
  }
}
