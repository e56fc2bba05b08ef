package dev.frieze.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.frieze.ide.jobs.Task;
import dev.frieze.ide.jobs.Tasks;
import dev.frieze.model.ExploreOptions;
import dev.frieze.ui.jobs.AnalysisJob;
import dev.frieze.ui.models.ModelFile;
import dev.frieze.ui.results.ResultsView;
import dev.frieze.ui.transducer.TransducerView;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.ui.IPageLayout;
import org.eclipse.ui.actions.ActionFactory;
import org.junit.jupiter.api.Test;

class JobTest extends WorkbenchCase {
  static final String SYNTHESIZE = "Synthesize Symmetry";
  static final String PHILOSOPHERS = "dining-philosophers.frieze";

  /** It has no symmetry, so the search goes on for as long as it may. */
  static final String RIGID =
      """
      system Rigid {
        letters a, b, c
        action step = any* a/b c any* | any* b/c any* | c/a any* a b
        synthesize Found { hint states 40..60 }
      }
      """;

  /** Its states are wide, and without number. */
  static final String WIDE =
      """
      system Wide {
        process P[200] {
          var x: 0..1000000 = 0
          rule up when x < 1000000 { x := x + 1 }
        }
      }
      """;

  private static final String RING = "israeli-jalfon.frieze";

  @Test
  void checkDecidesEveryClaimOfTheUnsavedText() throws Exception {
    Editor editor = open(example(RING));
    editor.retype("symmetry reflection", "symmetry swap");

    List<String> headlines = Results.of(editor.widget(), "Check");

    assertEquals(3, headlines.size());
    assertTrue(headlines.get(0).startsWith("tokenSurvives holds"), headlines.toString());
    assertTrue(Results.details().matches("(?s)swap is not a symmetry.*is no step.*"));
    Widgets.screenshot("results");
  }

  @Test
  void verifyDecidesOnlySymmetriesAndTakesAClosedFile() throws Exception {
    assertEquals(
        List.of(
            "rotation per action is a symmetry, for all sizes",
            "reflection is a symmetry, for all sizes"),
        Results.of(select(example(RING)), "Verify Symmetries"));
  }

  @Test
  void onlyTextFilesInAPeersFormatHaveTheCommands() throws Exception {
    IFile notes = file("notes.txt", "Nothing to see");
    assertFalse(Events.contextEntry(select(notes), SYNTHESIZE).isPresent());
    assertFalse(Events.contextEntry(open(notes).widget(), SYNTHESIZE).isPresent());

    Results.of(select(example("imported/ring.txt")), SYNTHESIZE);
    assertEquals(5, Drawn.in(TransducerView.ID).names().size());
  }

  @Test
  void errorsAreFindingsThatLeadToTheirPlace() throws Exception {
    Editor editor = open(example(PHILOSOPHERS));
    editor.retype("eating/hasRight", "eatin/hasRight");

    assertTrue(Results.of(editor.widget(), "Check").get(0).matches("error in line 12: .*eatin.*"));
    editor.viewer().getDocument().replace(0, 0, "// One more line\n");
    Results.tree().notifyListeners(SWT.DefaultSelection, new Event());

    assertEquals("eatin", editor.widget().getSelectionText());
  }

  @Test
  void aResultIsMarkedForAsLongAsItsModelDiffers() throws Exception {
    IFile file = example(RING);
    Results.of(select(file), "Check");
    assertFalse(isStale());

    open(file).retype("reflection", "swap");
    Events.await("the mark", JobTest::isStale);
    page().closeAllEditors(false);
    Events.await("the mark to go with the edit", () -> !isStale());
    file.setContents(RIGID.getBytes(StandardCharsets.UTF_8), IResource.NONE, null);
    Events.await("the mark", JobTest::isStale);
  }

  @Test
  void aResultIsInsertedAsOneEdit() throws Exception {
    Editor editor = open(example(PHILOSOPHERS));
    String before = editor.widget().getText();
    Results.of(editor.widget(), SYNTHESIZE);

    Widgets.tool(Results.view(), "Insert into Model").run();
    awaitJobs();

    assertTrue(editor.widget().getText().contains("\n  symmetry rotation\n}"));
    editor.part().getAction(ActionFactory.UNDO.getId()).run();
    assertEquals(before, editor.widget().getText());
  }

  @Test
  void aSearchShowsProgressUntilItIsCancelled() throws Exception {
    Job job = startLongSearch();
    Widgets.tool(Results.view(), "Cancel").run();

    assertTrue(Results.await().get(0).contains("stopped on request"));
    assertTrue(Results.title().endsWith("cancelled"), Results.title());
    assertEquals(IStatus.CANCEL, job.getResult().getSeverity());
  }

  @Test
  void runningACommandAgainCancelsItsEarlierRun() throws Exception {
    Job old = startLongSearch();
    Widgets.tool(Results.view(), "Run Again").run();

    Events.await("its end", () -> old.getResult() != null);
    assertEquals(IStatus.CANCEL, old.getResult().getSeverity());
    assertEquals(1, Job.getJobManager().find(AnalysisJob.class).length);
  }

  @Test
  void closingTheViewCancelsItsJobs() throws Exception {
    Job job = startLongSearch();
    page().hideView(Results.view());

    awaitJobs();
    assertEquals(IStatus.CANCEL, job.getResult().getSeverity());
  }

  @Test
  void searchesThatRunOutOfMemoryLeaveTheWorkbenchAndItsUnsavedText() throws Exception {
    Editor editor = open(file("wide.frieze", WIDE));
    editor.retype("Wide", "Unsaved");
    exploreAll("One", new ModelFile(editor.part().getEditorInput()));
    exploreAll("Another", new ModelFile(editor.part().getEditorInput()));

    assertTrue(Results.await().toString().matches(".*(MB|heap is full).*"), "" + Results.await());
    editor.retype("Unsaved", "Kept");
    assertTrue(editor.widget().getText().startsWith("system Kept {"));
  }

  @Test
  void aKeyAndTheOutlinesMenuRunCommandsToo() throws Exception {
    Editor editor = open(example(RING));
    Event key = new Event();
    key.stateMask = SWT.ALT | SWT.SHIFT;
    key.keyCode = 'u';
    key.character = 'U';
    editor.widget().notifyListeners(SWT.KeyDown, key);
    Results.await();
    assertTrue(Results.title().startsWith("Verify Symmetries: " + RING), Results.title());

    Tree outline = Widgets.first(page().showView(IPageLayout.ID_OUTLINE), Tree.class);
    assertEquals(3, Results.of(outline, "Check").size());
  }

  static void exploreAll(String name, ModelFile file) {
    Task task =
        Tasks.explore(
            new ExploreOptions(
                ExploreOptions.Reduction.NONE, ExploreOptions.Engine.EXPLICIT, false));
    ResultsView.open(page()).start(new AnalysisJob(name, file, page(), unused -> task));
  }

  private Job startLongSearch() throws Exception {
    Events.choose(open(file("rigid.frieze", RIGID)).widget(), SYNTHESIZE);
    Events.await("progress", () -> Results.title().contains("guessing"));
    return Job.getJobManager().find(AnalysisJob.class)[0];
  }

  private static boolean isStale() {
    return Results.title().contains("the model has changed");
  }
}
