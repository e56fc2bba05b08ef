package dev.frieze.ui.transducer;

import dev.frieze.ide.synthesis.Outcome;
import java.util.List;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jface.action.Action;
import org.eclipse.jface.action.IAction;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.resource.ImageDescriptor;
import org.eclipse.jface.resource.ResourceLocator;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.ISharedImages;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.part.ViewPart;
import org.eclipse.ui.progress.IWorkbenchSiteProgressService;
import org.jspecify.annotations.Nullable;

/** Shows the progress of one job at a time, and then its outcome in words and as a drawing. */
@SuppressWarnings("NullAway.Init") // The workbench calls createPartControl before all else.
public final class TransducerView extends ViewPart {
  public static final String ID = "dev.frieze.ui.transducer";

  private static final int POLL_MILLISECONDS = 50;
  private static final double ZOOM_STEP = 1.4;
  private static final Outcome IDLE =
      Outcome.inWords(
          "Nothing to draw yet.",
          List.of("Choose Synthesize Symmetry from the context menu of a model."));

  private Composite body;
  private Caption caption;
  private Renderer renderer;
  private IAction cancel;
  private List<IAction> zooming;
  private @Nullable DrawingJob job;
  private Outcome shown = IDLE;

  @Override
  public void createPartControl(Composite parent) {
    body = parent;
    GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(body);
    caption = new Caption(body);
    renderer = new CanvasRenderer(body);
    ISharedImages images = PlatformUI.getWorkbench().getSharedImages();
    cancel = tool("Cancel", images.getImageDescriptor(ISharedImages.IMG_ELCL_STOP), this::cancel);
    cancel.setEnabled(false);
    zooming =
        List.of(
            tool("Zoom In", icon("zoom-in"), () -> renderer.zoom(ZOOM_STEP)),
            tool("Zoom Out", icon("zoom-out"), () -> renderer.zoom(1 / ZOOM_STEP)),
            tool("Fit to View", icon("fit"), renderer::fit));
    show(IDLE);
  }

  /** Runs a job in place of any earlier one. */
  public void start(DrawingJob next) {
    cancel();
    job = next;
    setContentDescription(next.file());
    getSite().getService(IWorkbenchSiteProgressService.class).schedule(next);
    watch(next);
  }

  public Outcome shown() {
    return shown;
  }

  @Override
  public void setFocus() {
    caption.control().setFocus();
  }

  @Override
  public void dispose() {
    cancel();
    super.dispose();
  }

  private void cancel() {
    if (job != null) {
      job.cancel();
    }
  }

  /** Polls, so that an engine may report as often as it likes without flooding the UI thread. */
  private void watch(DrawingJob watched) {
    if (body.isDisposed() || !watched.equals(job)) {
      return;
    }
    boolean running = watched.getState() != Job.NONE;
    cancel.setEnabled(running);
    Outcome state = watched.state();
    if (!state.equals(shown)) {
      show(state);
    }
    if (running) {
      body.getDisplay().timerExec(POLL_MILLISECONDS, () -> watch(watched));
    }
  }

  private void show(Outcome outcome) {
    shown = outcome;
    boolean drawn = outcome.diagram().isPresent();
    caption.show(outcome);
    outcome.diagram().ifPresent(renderer::show);
    zooming.forEach(action -> action.setEnabled(drawn));
    renderer.control().setVisible(drawn);
    GridDataFactory.fillDefaults().grab(true, !drawn).applyTo(caption.control());
    GridDataFactory.fillDefaults().grab(true, true).exclude(!drawn).applyTo(renderer.control());
    body.layout();
  }

  private IAction tool(String name, ImageDescriptor image, Runnable effect) {
    IAction action =
        new Action(name, image) {
          @Override
          public void run() {
            effect.run();
          }
        };
    action.setId(name);
    getViewSite().getActionBars().getToolBarManager().add(action);
    return action;
  }

  private static ImageDescriptor icon(String name) {
    return ResourceLocator.imageDescriptorFromBundle(TransducerView.class, "icons/" + name + ".svg")
        .orElseThrow();
  }
}
