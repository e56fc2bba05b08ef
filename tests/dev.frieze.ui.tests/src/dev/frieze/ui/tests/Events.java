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
  private static final Duration PATIENCE = Duration.ofSeconds(60);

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

  /** Fills a control's context menu as a right click does, and looks for an entry. */
  static Optional<MenuItem> contextEntry(Control control, String label) {
    Menu menu = control.getMenu();
    menu.notifyListeners(SWT.Show, new Event());
    return Arrays.stream(menu.getItems()).filter(item -> item.getText().equals(label)).findFirst();
  }

  static void choose(Control control, String label) {
    contextEntry(control, label).orElseThrow().notifyListeners(SWT.Selection, new Event());
    control.getMenu().notifyListeners(SWT.Hide, new Event());
  }
}
