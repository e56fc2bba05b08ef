package dev.frieze.ui.jobs;

import dev.frieze.language.Models;
import dev.frieze.model.Budget;
import dev.frieze.model.Model;
import dev.frieze.ui.models.ModelFile;
import dev.frieze.ui.parts.Background;
import dev.frieze.ui.results.ResultsView;
import java.util.Optional;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.ui.IWorkbenchPage;

/** Asks for a model's parameters, which every later job and view then uses. */
public class ParametersHandler extends ModelHandler {
  /** Called on the UI thread, once the model is read. */
  protected void ask(String command, ModelFile file, Model model, IWorkbenchPage page) {
    new ParametersDialog(page, command, file, model).open();
  }

  @Override
  protected final void execute(String command, ModelFile file, IWorkbenchPage page) {
    new Background("Reading " + file.name(), page.getWorkbenchWindow().getShell())
        .start(
            budget -> read(file, budget),
            model -> {
              if (model.isPresent()) {
                ask(command, file, model.get(), page);
              } else {
                // Any job begins by reporting the errors.
                ResultsView.open(page)
                    .start(new AnalysisJob(command, file, page, unused -> inquiry -> {}));
              }
            });
  }

  private static Optional<Model> read(ModelFile file, Budget budget) {
    try {
      return Models.read(file.read(), budget).system();
    } catch (CoreException unreadable) {
      return Optional.empty();
    }
  }
}
