package dev.frieze.ui.tests;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.concurrent.CompletableFuture;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Listener;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Text;

/** Fills in modal dialogs, whose own event loops keep a test from going on. */
final class Dialogs {
  /** What the user does in a dialog. It must end by closing it. */
  @FunctionalInterface
  interface Visit {
    void in(Shell dialog) throws Exception;
  }

  private Dialogs() {}

  /** Runs something that opens a dialog with some title, and waits until that has been visited. */
  static void answer(String title, Runnable opening, Visit visit) throws Exception {
    CompletableFuture<Shell> visited = new CompletableFuture<>();
    Display display = Display.getCurrent();
    Listener shown =
        event -> {
          if (event.widget instanceof Shell dialog && dialog.getText().startsWith(title)) {
            display.asyncExec(() -> visit(dialog, visit, visited));
          }
        };
    display.addFilter(SWT.Show, shown);
    try {
      opening.run();
      Events.await("the dialog " + title, visited::isDone);
      visited.get();
    } finally {
      display.removeFilter(SWT.Show, shown);
    }
  }

  static Button button(Shell dialog, String label) {
    return Widgets.within(dialog, Button.class)
        .filter(button -> button.getText().replace("&", "").equals(label))
        .findFirst()
        .orElseThrow();
  }

  static void press(Shell dialog, String label) {
    assertTrue(button(dialog, label).isEnabled(), label);
    button(dialog, label).notifyListeners(SWT.Selection, new Event());
  }

  static Text field(Shell dialog, int index) {
    return Widgets.within(dialog, Text.class).toList().get(index);
  }

  private static void visit(Shell dialog, Visit visit, CompletableFuture<Shell> visited) {
    try {
      visit.in(dialog);
      visited.complete(dialog);
    } catch (Exception | AssertionError failure) {
      visited.completeExceptionally(failure);
      dialog.close();
    }
  }
}
