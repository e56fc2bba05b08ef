package dev.frieze.ui.graph;

import dev.frieze.analysis.Prose;
import dev.frieze.diagram.Graph;
import dev.frieze.diagram.Search;
import dev.frieze.ui.parts.Background;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Text;

/** A search box for a drawing. Typing marks the matches, and Enter goes from one to the next. */
final class Finder {
  private final Text box;
  private final Supplier<Drawing> drawing;
  private final Runnable changed;
  private final Background searching;
  private List<Integer> stops = List.of();
  private int visited = -1;

  Finder(Composite parent, Supplier<Drawing> drawing, Runnable changed) {
    this.drawing = drawing;
    this.changed = changed;
    box = new Text(parent, SWT.SEARCH | SWT.ICON_SEARCH | SWT.ICON_CANCEL);
    box.setMessage("Search");
    box.addListener(SWT.Modify, event -> search(() -> {}));
    box.addListener(SWT.DefaultSelection, event -> search(this::next));
    searching = new Background("Searching a graph", box);
  }

  Control control() {
    return box;
  }

  /** Marks the matches in what is drawn now, and then does something more. */
  void search(Runnable then) {
    String phrase = box.getText();
    Optional<Graph> graph = drawing.get().picture().map(shown -> shown.folding().whole());
    if (phrase.isBlank() || graph.isEmpty()) {
      searching.stop();
      take(Search.NOTHING);
    } else {
      searching.start(
          budget -> Search.of(graph.get(), phrase),
          search -> {
            take(search);
            then.run();
          });
    }
  }

  /** Empty while the box is. */
  String status() {
    if (box.getText().isBlank()) {
      return "";
    }
    if (stops.isEmpty()) {
      return "Not found.";
    }
    String places = Prose.count(stops.size(), "place");
    return visited < 0
        ? "Found in " + places + "; press Enter to go there."
        : visited + 1 + " of " + places + ".";
  }

  private void take(Search search) {
    if (!search.stops().equals(stops)) {
      stops = search.stops();
      visited = -1;
    }
    drawing.get().mark(search.look());
    changed.run();
  }

  private void next() {
    if (!stops.isEmpty()) {
      visited = (visited + 1) % stops.size();
      drawing.get().seek(stops.get(visited));
      changed.run();
    }
  }
}
