package dev.frieze.probe;

import java.util.Arrays;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.eclipse.core.commands.common.CommandException;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.swt.widgets.TreeItem;
import org.eclipse.ui.IStartup;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.handlers.IHandlerService;

/** Chooses Synthesize Symmetry in the editor that opens, prints the result, and quits. */
public final class Probe implements IStartup {
  private static final int POLL_MILLISECONDS = 100;

  private final IWorkbench workbench = PlatformUI.getWorkbench();

  @Override
  public void earlyStartup() {
    workbench
        .getDisplay()
        .asyncExec(
            () -> when(() -> window().getActivePage().getActiveEditor() != null, this::synthesize));
  }

  private void synthesize() {
    try {
      window().getService(IHandlerService.class).executeCommand("dev.frieze.ui.synthesize", null);
    } catch (CommandException failure) {
      throw new IllegalStateException(failure);
    }
    when(
        () -> !results().isEmpty(),
        () -> {
          results().forEach(System.out::println);
          workbench.close();
        });
  }

  /** The rows under the job's own in the Results view. */
  private List<String> results() {
    return trees(window().getShell())
        .flatMap(tree -> Arrays.stream(tree.getItems()))
        .filter(job -> job.getText().contains("Synthesize"))
        .flatMap(job -> Arrays.stream(job.getItems()))
        .map(TreeItem::getText)
        .filter(text -> !text.isEmpty())
        .toList();
  }

  private static Stream<Tree> trees(Control control) {
    if (control instanceof Tree tree) {
      return Stream.of(tree);
    }
    return control instanceof Composite parent
        ? Arrays.stream(parent.getChildren()).flatMap(Probe::trees)
        : Stream.empty();
  }

  private void when(BooleanSupplier condition, Runnable step) {
    if (condition.getAsBoolean()) {
      step.run();
    } else {
      workbench.getDisplay().timerExec(POLL_MILLISECONDS, () -> when(condition, step));
    }
  }

  private IWorkbenchWindow window() {
    return workbench.getWorkbenchWindows()[0];
  }
}
