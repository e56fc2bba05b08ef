package dev.frieze.ui.sweep;

import dev.frieze.ide.jobs.Task;
import dev.frieze.ide.sweep.SweepWatch;
import dev.frieze.ui.graph.GraphView;
import dev.frieze.ui.graph.Sketch;
import dev.frieze.ui.jobs.AnalysisJob;
import dev.frieze.ui.models.ModelFile;
import dev.frieze.ui.parts.Tool;
import dev.frieze.ui.parts.Views;
import dev.frieze.ui.results.ResultsView;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.stream.Stream;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jface.action.IAction;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.IWorkbenchPage;

/** The progress layers of the latest sweep-line search, beside a plot of what it holds. */
public final class SweepView extends GraphView {
  public static final String ID = "dev.frieze.ui.sweep";

  private static final int FRAME_MILLISECONDS = 250;

  /** A step should show at once, and a paused search has no use for the processor. */
  private static final int PAUSED_MILLISECONDS = 30;

  /** In a view that is not this many times as wide as high, the plot goes under the layers. */
  private static final double WIDE = 1.6;

  private static final int[] WEIGHTS = {3, 2};

  private final Tool pause = new Tool("Pause", IAction.AS_CHECK_BOX, this::pause);
  private final Tool step = new Tool("Step", IAction.AS_PUSH_BUTTON, this::step);
  private SweepWatch watch = new SweepWatch();
  private Optional<SweepWatch.Frame> frame = Optional.empty();
  private Optional<Sketch> plot = Optional.empty();
  private Runnable again = () -> {};
  private String selected = "";
  private long version;

  /**
   * Starts a job whose search this view follows, as it does each time that the job is run again.
   */
  public static void start(
      String command, ModelFile file, IWorkbenchPage page, Function<SweepWatch, Task> search) {
    Function<IWorkbenchPage, Task> tasks =
        current ->
            Views.show(current, ID, SweepView.class)
                .follow(search, () -> start(command, file, current, search));
    ResultsView.open(page).start(new AnalysisJob(command, file, page, tasks));
  }

  @Override
  protected void create(Composite controls, SashForm stage) {
    plot = Optional.of(new Sketch(stage));
    stage.setWeights(WEIGHTS);
    stage.addListener(
        SWT.Resize,
        event ->
            stage.setOrientation(
                stage.getSize().x > WIDE * stage.getSize().y ? SWT.HORIZONTAL : SWT.VERTICAL));
    pause.addedTo(this, "pause");
    step.addedTo(this, "step").setEnabled(false);
    step.setToolTipText("Step to the next layer; after the end, start again paused");
    drawing().onSelect(this::select);
    caption(
        "No sweep yet",
        List.of(
            "Choose Sweep or Compare… in a model's context menu. Pause first to go layer by layer."));
  }

  @Override
  public void dispose() {
    watch.pause(false);
    super.dispose();
  }

  /** A search that loses the view runs on. */
  private Task follow(Function<SweepWatch, Task> search, Runnable restart) {
    watch.pause(false);
    SweepWatch fresh = new SweepWatch();
    fresh.pause(pause.isChecked());
    watch = fresh;
    again = restart;
    frame = Optional.empty();
    selected = "";
    version = -1;
    step.setEnabled(true);
    drawing().clear();
    drawing().control().getDisplay().asyncExec(() -> poll(fresh));
    return search.apply(fresh);
  }

  private void poll(SweepWatch polled) {
    if (drawing().control().isDisposed() || !polled.equals(watch)) {
      return;
    }
    if (Job.getJobManager().find(AnalysisJob.class).length == 0) {
      // A model with errors never comes to its search.
      watch.end();
    }
    boolean ended = watch.hasEnded();
    if (watch.version() != version) {
      version = watch.version();
      frame = watch.frame();
      frame.ifPresentOrElse(
          this::show,
          () -> caption(ended ? "There was no sweep; see Results" : "Starting…", List.of()));
    }
    if (!ended) {
      int delay = pause.isChecked() || frame.isEmpty() ? PAUSED_MILLISECONDS : FRAME_MILLISECONDS;
      drawing().control().getDisplay().timerExec(delay, () -> poll(polled));
    }
  }

  private void show(SweepWatch.Frame shown) {
    tell(shown);
    drawing().show(shown.scene().diagram(), shown.scene().look());
    plot.ifPresent(sketch -> sketch.show(shown.plot()::paint));
  }

  private void tell(SweepWatch.Frame shown) {
    caption(
        shown.headline(),
        Stream.of(shown.counts(), selected).filter(line -> !line.isEmpty()).toList());
  }

  private void select(OptionalInt vertex) {
    frame.ifPresent(
        shown -> {
          selected = vertex.isEmpty() ? "" : shown.scene().describe().apply(vertex.getAsInt());
          tell(shown);
        });
  }

  private void pause() {
    watch.pause(pause.isChecked());
  }

  private void step() {
    if (watch.hasEnded()) {
      pause.setChecked(true);
      again.run();
    } else if (pause.isChecked()) {
      watch.step();
    } else {
      pause.setChecked(true);
      pause();
    }
  }
}
