package dev.frieze.ui.tests;

import dev.frieze.ui.results.ResultsView;
import java.util.Arrays;
import java.util.List;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.swt.widgets.TreeItem;
import org.eclipse.ui.IViewPart;

/** The Results view, as its user sees it. */
final class Results {
  private Results() {}

  static IViewPart view() {
    return WorkbenchCase.page().findView(ResultsView.ID);
  }

  /** Chooses a command from a context menu, and returns the headlines once its job has ended. */
  static List<String> of(Control control, String command) throws Exception {
    Events.choose(control, command);
    return await();
  }

  /** The headlines of the newest job, once all have ended. */
  static List<String> await() throws Exception {
    WorkbenchCase.awaitJobs();
    Events.await("the results", () -> !Widgets.tool(view(), "Cancel").isEnabled());
    WorkbenchCase.awaitJobs();
    return headlines();
  }

  static List<String> headlines() {
    return Arrays.stream(tree().getItem(0).getItems()).map(TreeItem::getText).toList();
  }

  /** The newest job's own line. */
  static String title() {
    return tree().getItem(0).getText();
  }

  /** Clicks the first finding of the newest job whose headline holds some text. */
  static void select(String text) throws Exception {
    Event click = new Event();
    click.item =
        Arrays.stream(tree().getItem(0).getItems())
            .filter(item -> item.getText().contains(text))
            .findFirst()
            .orElseThrow(() -> new AssertionError(text + " is not among " + headlines()));
    tree().setSelection((TreeItem) click.item);
    tree().notifyListeners(SWT.Selection, click);
    WorkbenchCase.awaitJobs();
  }

  static String details() {
    return Widgets.first(view(), StyledText.class).getText();
  }

  static Tree tree() {
    return Widgets.first(view(), Tree.class);
  }
}
