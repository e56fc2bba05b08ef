package dev.frieze.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.frieze.ide.synthesis.Outcome;
import dev.frieze.ui.transducer.TransducerView;
import java.util.Arrays;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jface.action.ActionContributionItem;
import org.eclipse.jface.action.IAction;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.RGB;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Control;
import org.eclipse.ui.IPageLayout;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.navigator.CommonNavigator;
import org.junit.jupiter.api.Test;

class SynthesisTest extends WorkbenchCase {
  private static final String COMMAND = "Synthesize Symmetry";
  private static final String PHILOSOPHERS = "dining-philosophers.frieze";

  /** It has no symmetry, so the search goes on for as long as it may. */
  private static final String RIGID =
      """
      system Rigid {
        letters a, b, c
        action step = any* a/b c any* | any* b/c any* | c/a any* a b
        synthesize Found { hint states 40..60 }
      }
      """;

  @Test
  void theEditorsMenuDrawsThePatternOfTheUnsavedText() throws Exception {
    Editor editor = open(example(PHILOSOPHERS));
    editor.retype("Turn", "Unsaved");
    Events.choose(editor.widget(), COMMAND);
    Outcome outcome = awaitOutcome();
    assertTrue(outcome.headline().contains("Unsaved"), outcome.headline());
    assertTrue(caption().getText().contains("rotation"), caption().getText());
    assertEquals(17, outcome.diagram().orElseThrow().nodes().size());

    Events.await("states on the canvas", () -> statePixels() > 0);
    long fitted = statePixels();
    tool("Zoom Out").run();
    Events.await("smaller states", () -> statePixels() < fitted);
    tool("Fit to View").run();
    Events.await("the first size", () -> statePixels() == fitted);
  }

  @Test
  void theExplorersMenuDrawsThePatternOfAClosedFile() throws Exception {
    Events.choose(select(example(PHILOSOPHERS)), COMMAND);
    assertEquals(17, awaitOutcome().diagram().orElseThrow().nodes().size());
    assertEquals(PHILOSOPHERS, view().getContentDescription());
  }

  @Test
  void onlyTextFilesInAPeersFormatHaveTheCommand() throws Exception {
    IFile notes = file("notes.txt", "Nothing to see");
    assertFalse(Events.contextEntry(select(notes), COMMAND).isPresent());
    assertFalse(Events.contextEntry(open(notes).widget(), COMMAND).isPresent());
    Events.choose(select(example("imported/ring.txt")), COMMAND);
    assertEquals(5, awaitOutcome().diagram().orElseThrow().nodes().size());
  }

  @Test
  void aModelWithErrorsReplacesTheDrawingWithWords() throws Exception {
    Editor editor = open(example(PHILOSOPHERS));
    Events.choose(editor.widget(), COMMAND);
    awaitOutcome();
    assertTrue(canvas().isVisible());
    editor.retype("eating/hasRight", "eatin/hasRight");
    Events.choose(editor.widget(), COMMAND);
    awaitOutcome();
    assertTrue(
        caption().getText().matches("(?s).*has errors.*line 12: .*eatin.*"), caption().getText());
    assertFalse(canvas().isVisible());
  }

  @Test
  void aSearchShowsProgressUntilItIsCancelled() throws Exception {
    Job job = startLongSearch();
    tool("Cancel").run();
    assertEquals("Cancelled.", awaitOutcome().headline());
    assertEquals(IStatus.CANCEL, job.getResult().getSeverity());
  }

  @Test
  void aNewSearchCancelsTheOldOne() throws Exception {
    Job old = startLongSearch();
    Events.choose(select(example(PHILOSOPHERS)), COMMAND);
    assertTrue(awaitOutcome().diagram().isPresent());
    assertEquals(IStatus.CANCEL, old.getResult().getSeverity());
  }

  @Test
  void closingTheViewCancelsItsSearch() throws Exception {
    Job job = startLongSearch();
    page().hideView(view());
    awaitJobs();
    assertEquals(IStatus.CANCEL, job.getResult().getSeverity());
  }

  private Job startLongSearch() throws Exception {
    Events.choose(open(file("rigid.frieze", RIGID)).widget(), COMMAND);
    Events.await("progress", () -> caption().getText().contains("guessing"));
    return Job.getJobManager().find(TransducerView.ID)[0];
  }

  private static Outcome awaitOutcome() throws Exception {
    awaitJobs();
    Events.await("the outcome", () -> !tool("Cancel").isEnabled());
    return view().shown();
  }

  private static Control select(IFile file) throws Exception {
    CommonNavigator explorer = (CommonNavigator) page().showView(IPageLayout.ID_PROJECT_EXPLORER);
    StructuredSelection selection = new StructuredSelection(file);
    Events.await(
        "the file in the explorer",
        () -> {
          explorer.selectReveal(selection);
          return selection.equals(explorer.getCommonViewer().getSelection());
        });
    return explorer.getCommonViewer().getControl();
  }

  private static TransducerView view() {
    return (TransducerView) page().findView(TransducerView.ID);
  }

  private static IAction tool(String name) {
    return ((ActionContributionItem)
            view().getViewSite().getActionBars().getToolBarManager().find(name))
        .getAction();
  }

  private static StyledText caption() {
    return Widgets.within(Widgets.of(view()), StyledText.class).findFirst().orElseThrow();
  }

  private static Canvas canvas() {
    return Widgets.within(Widgets.of(view()), Canvas.class)
        .filter(canvas -> !canvas.equals(caption()))
        .findFirst()
        .orElseThrow();
  }

  /** How much of the screen the canvas has filled with the colour of states. */
  private static long statePixels() {
    Canvas canvas = canvas();
    Image image = new Image(canvas.getDisplay(), canvas.getSize().x, canvas.getSize().y);
    GC gc = new GC(canvas);
    gc.copyArea(image, 0, 0);
    gc.dispose();
    ImageData data = image.getImageData();
    image.dispose();
    int[] pixels = new int[data.width * data.height];
    data.getPixels(0, 0, pixels.length, pixels, 0);
    RGB state =
        PlatformUI.getWorkbench()
            .getThemeManager()
            .getCurrentTheme()
            .getColorRegistry()
            .getRGB("dev.frieze.ui.state");
    return Arrays.stream(pixels).mapToObj(data.palette::getRGB).filter(state::equals).count();
  }
}
