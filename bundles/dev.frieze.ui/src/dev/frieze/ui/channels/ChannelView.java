package dev.frieze.ui.channels;

import dev.frieze.analysis.Analysis;
import dev.frieze.analysis.Attempt;
import dev.frieze.ide.channels.Chart;
import dev.frieze.model.Budget;
import dev.frieze.model.process.Instance;
import dev.frieze.ui.graph.GraphView;
import dev.frieze.ui.models.Caret;
import dev.frieze.ui.models.CaretFollower;
import dev.frieze.ui.models.ModelFile;
import dev.frieze.ui.parts.Initializer;
import dev.frieze.ui.parts.Views;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.IWorkbenchPage;

/**
 * Draws the channel diagram of the active model. It is coloured by orbit, or by the partition of
 * the rule that is under the caret or chosen from a list.
 */
public final class ChannelView extends GraphView {
  public static final String ID = "dev.frieze.ui.channels";

  /**
   * The list has so many rules at a time, since a longer one is slow to fill. The caret finds the
   * rest.
   */
  private static final int PAGE = 50;

  /** What the view is to show; without a chart, why there is none. */
  private record Sighting(Caret caret, Optional<Chart> chart, int colouring, String excuse) {}

  private record Charted(Instance instance, Chart chart) {}

  private CaretFollower<Sighting> follower;
  private Combo choice;
  private List<Chart.Colouring> listed = List.of();
  private Optional<Sighting> shown = Optional.empty();
  private boolean outdated;

  /** Only the follower's job touches this. It spares the work while just the caret moves. */
  private Optional<Charted> charted = Optional.empty();

  static void open(IWorkbenchPage page) {
    Views.show(page, ID, ChannelView.class).follower.refresh();
  }

  @Override
  @Initializer
  protected void create(Composite controls, SashForm stage) {
    choice = new Combo(controls, SWT.READ_ONLY);
    choice.setToolTipText("What the colours show");
    GridDataFactory.fillDefaults().grab(true, false).applyTo(choice);
    choice.addListener(SWT.Selection, event -> paint());
    follower = new CaretFollower<>(this, choice, this::sight, this::follow);
    drawing().onOpen(this::revealDeclaration);
    caption("Nothing to draw yet.", List.of("Open a model of processes."));
  }

  private Sighting sight(Caret caret, Budget budget) {
    Optional<Instance> instance = caret.analysis().flatMap(Analysis::instance);
    if (instance.isEmpty()) {
      String excuse =
          caret.analysis().isEmpty()
              ? "The text has errors."
              : "A word-level model has no processes or channels.";
      return new Sighting(caret, Optional.empty(), 0, excuse);
    }
    return Attempt.orElse(
        () -> {
          Chart chart =
              charted
                  .filter(it -> it.instance().equals(instance.get()))
                  .map(Charted::chart)
                  .orElseGet(() -> Chart.of(instance.get(), caret.source().text(), budget));
          budget.check();
          charted = Optional.of(new Charted(instance.get(), chart));
          int colouring = chart.at(caret.source(), caret.offset(), instance.get().system());
          return new Sighting(caret, Optional.of(chart), colouring, "");
        },
        cause ->
            new Sighting(
                caret,
                Optional.empty(),
                0,
                "Choose smaller parameters: " + cause.getMessage() + "."));
  }

  private void follow(Sighting sighting) {
    ModelFile file = sighting.caret().revision().file();
    outdated =
        sighting.caret().analysis().isEmpty()
            && shown.filter(it -> it.caret().revision().file().equals(file)).isPresent();
    if (!outdated) {
      setContentDescription(LegacyActionTools.escapeMnemonics(file.name()));
      shown = Optional.of(sighting).filter(it -> it.chart().isPresent());
      list(sighting.chart().map(Chart::colourings).orElse(List.of()), sighting.colouring());
    }
    if (shown.isEmpty()) {
      drawing().clear();
      caption("Nothing to draw.", List.of(sighting.excuse()));
    }
    paint();
  }

  /** Lists the orbits, which come first, and the page that has the chosen colouring. */
  private void list(List<Chart.Colouring> all, int chosen) {
    int skipped = Math.max(0, chosen - 1) / PAGE * PAGE;
    listed =
        Stream.concat(all.stream().limit(1), all.stream().skip(1L + skipped).limit(PAGE)).toList();
    choice.setItems(listed.stream().map(Chart.Colouring::name).toArray(String[]::new));
    choice.select(chosen - skipped);
  }

  private void paint() {
    shown
        .flatMap(Sighting::chart)
        .ifPresent(
            chart -> {
              Chart.Colouring colouring = listed.get(choice.getSelectionIndex());
              List<String> lines = new ArrayList<>(outdated ? List.of(Caret.OUTDATED) : List.of());
              lines.addAll(colouring.details());
              drawing().show(chart.graph(), colouring.look());
              caption(colouring.headline(), lines);
            });
  }

  private void revealDeclaration(int node) {
    shown.ifPresent(
        it ->
            it.caret()
                .revision()
                .reveal(
                    getSite().getPage(), it.chart().orElseThrow().declarations().get(node), true));
  }
}
