package dev.frieze.ui.tests;

import static org.junit.jupiter.api.Assertions.fail;

import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Menu;
import org.eclipse.swt.widgets.MenuItem;

/** Drives the event loop. */
final class Events {
  /** Only there to end a test that has failed. */
  private static final Duration PATIENCE = Duration.ofSeconds(Long.getLong("frieze.patience", 60));

  private Events() {}

  static void await(String what, Callable<Boolean> condition) throws Exception {
    Display display = Display.getCurrent();
    Instant end = Instant.now().plus(PATIENCE);
    while (!condition.call()) {
      if (Instant.now().isAfter(end)) {
        fail("waited in vain for " + what);
      }
      if (!display.readAndDispatch()) {
        display.timerExec(10, () -> {});
        display.sleep();
      }
    }
  }

  /** Lets the UI thread do what has been asked of it so far. */
  static void drain() throws Exception {
    boolean[] drained = {false};
    Display.getCurrent().asyncExec(() -> drained[0] = true);
    await("the queue to drain", () -> drained[0]);
  }

  /** Lets the workbench run for a while. */
  static void pause(int milliseconds) throws Exception {
    boolean[] over = {false};
    Display.getCurrent().timerExec(milliseconds, () -> over[0] = true);
    await("a pause", () -> over[0]);
  }

  /** Fills a control's context menu as a right click does, and looks for an entry. */
  static Optional<MenuItem> contextEntry(Control control, String label) {
    return entry(control.getMenu(), label)
        .or(
            () ->
                entry(control.getMenu(), "More Analyses")
                    .flatMap(more -> entry(more.getMenu(), label)));
  }

  static void choose(Control control, String label) {
    MenuItem item = contextEntry(control, label).orElseThrow();
    if ((item.getStyle() & SWT.RADIO) != 0) {
      for (MenuItem other : item.getParent().getItems()) {
        if (other.getSelection()) {
          other.setSelection(false);
          other.notifyListeners(SWT.Selection, new Event());
        }
      }
      item.setSelection(true);
    }
    item.notifyListeners(SWT.Selection, new Event());
    control.getMenu().notifyListeners(SWT.Hide, new Event());
  }

  /** A tab stands between an entry's label and its key. */
  private static Optional<MenuItem> entry(Menu menu, String label) {
    menu.notifyListeners(SWT.Show, new Event());
    return Arrays.stream(menu.getItems())
        .filter(item -> item.getText().replaceAll("&|\t.*", "").equals(label))
        .findFirst();
  }
}
