package dev.frieze.ui.jobs;

import dev.frieze.ui.models.ModelFile;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.commands.ExecutionException;
import org.eclipse.core.commands.common.NotDefinedException;
import org.eclipse.ui.ISources;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.handlers.HandlerUtil;
import org.jspecify.annotations.Nullable;

/** A command on the selected file or the active editor's, which is enabled when that is a model. */
public abstract class ModelHandler extends AbstractHandler {
  /** Called on the UI thread, with the name that menus show. */
  protected abstract void execute(String command, ModelFile file, IWorkbenchPage page);

  @Override
  public final @Nullable Object execute(ExecutionEvent event) throws ExecutionException {
    IWorkbenchPage page = HandlerUtil.getActiveWorkbenchWindowChecked(event).getActivePage();
    try {
      String command = event.getCommand().getName().replace("…", "");
      ModelFile.selected(page).ifPresent(file -> execute(command, file, page));
      return null;
    } catch (NotDefinedException failure) {
      throw new ExecutionException("The command has no name", failure);
    }
  }

  @Override
  public final void setEnabled(Object context) {
    setBaseEnabled(
        HandlerUtil.getVariable(context, ISources.ACTIVE_WORKBENCH_WINDOW_NAME)
                instanceof IWorkbenchWindow window
            && window.getActivePage() != null
            && ModelFile.selected(window.getActivePage()).isPresent());
  }
}
