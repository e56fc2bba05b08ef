package dev.frieze.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.jface.text.source.ISourceViewer;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.ui.IPageLayout;
import org.eclipse.ui.IViewPart;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.ide.IDE;
import org.eclipse.ui.texteditor.ITextEditor;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DiagnosticTest extends WorkbenchCase {
  private static final String RING = "israeli-jalfon.frieze";
  private static final String GENERIC_EDITOR = "org.eclipse.ui.genericeditor.GenericEditor";

  /** Whether this pattern is total depends on the 40th letter from the end. */
  private static final String EXPLODING =
      """
      system S {
        letters a, b
        action wait = any*
        transducer Far = any* a %1$s | any* b %3$s | %2$s
        symmetry Far
      }
      """
          .formatted("any ".repeat(40), "any? ".repeat(40), "(a/b | b/a) ".repeat(40));

  @Test
  void aWrongClaimIsMarkedAsItIsTypedUntilItIsCorrected() throws Exception {
    IFile file = example(RING);
    Editor editor = open(file);
    awaitJobs();
    assertEquals(List.of(), problems(file));

    editor.retype("reflection", "swap");
    editor.awaitErrors("swap");
    Events.await("a problem", () -> problems(file).size() == 1);
    String problem = problems(file).get(0);
    assertTrue(problem.startsWith("swap is not a symmetry"), problem);
    assertTrue(problem.matches(".*length 4.*(idle|token)( idle| token){3}.*"), problem);
    IMarker marker = file.findMarkers(IMarker.PROBLEM, true, IResource.DEPTH_ZERO)[0];
    assertEquals(IMarker.SEVERITY_ERROR, marker.getAttribute(IMarker.SEVERITY, -1));
    assertEquals(editor.offsetOf("swap\n"), marker.getAttribute(IMarker.CHAR_START, -1));
    assertEquals(List.of("swap"), editor.squiggles("error"), "the marker adds no second squiggle");
    assertTrue(editor.part().isDirty());
    // The view fills its table only while it can be seen.
    IViewPart view =
        page().showView(IPageLayout.ID_PROBLEM_VIEW, null, IWorkbenchPage.VIEW_VISIBLE);
    Tree table = Widgets.within(Widgets.of(view), Tree.class).findFirst().orElseThrow();
    Events.await(
        "its row",
        () -> Arrays.stream(table.getItems()).anyMatch(row -> row.getText().equals(problem)));

    editor.retype("swap\n", "rotation ");
    assertEquals(List.of(), editor.squiggles("error"), "a keystroke withdraws the verdict");
    awaitJobs();
    assertEquals(List.of(), editor.squiggles("error"));
    assertEquals(List.of(), problems(file));
  }

  @Test
  void aVerdictThatArrivesAfterAKeystrokeIsDropped() throws Exception {
    Editor editor = open(example(RING));
    editor.retype("reflection", "swap");
    for (Job job : jobs()) {
      job.join();
    }
    editor.retype("swap\n", "rotation ");
    Events.await(
        "the next check",
        () -> {
          assertEquals(List.of(), editor.squiggles("error"));
          return jobs().isEmpty();
        });
  }

  @Test
  void closingWithoutSavingLeavesNoProblem() throws Exception {
    IFile file = example(RING);
    Editor editor = open(file);
    editor.retype("reflection", "swap");
    Events.await("a problem", () -> problems(file).size() == 1);
    page().closeEditor(editor.part(), false);
    awaitJobs();
    assertEquals(List.of(), problems(file));
  }

  @Test
  void twoEditorsOfAFileShareItsDiagnostics() throws Exception {
    IFile file = example(RING);
    Editor first = open(file);
    Editor second =
        new Editor(
            (ITextEditor)
                page()
                    .openEditor(
                        first.part().getEditorInput(),
                        GENERIC_EDITOR,
                        true,
                        IWorkbenchPage.MATCH_NONE));
    second.retype("reflection", "swap");
    awaitJobs();
    assertEquals(List.of("swap"), first.squiggles("error"));
    page().closeEditor(first.part(), false);
    second.retype("swap\n", "full ");
    second.awaitErrors("full");
    awaitJobs();
    assertEquals(1, problems(file).size());
  }

  @Test
  void aRenamedFileIsStillChecked() throws Exception {
    IFile file = example(RING);
    Editor editor = open(file);
    editor.retype("reflection", "swap");
    awaitJobs();
    IFile renamed = file.getProject().getFile("renamed.frieze");
    file.move(renamed.getFullPath(), false, null);
    awaitEditorOn("renamed.frieze");
    Events.await("the unsaved text", editor.part()::isDirty);
    editor.retype("swap\n", "full ");
    awaitJobs();
    assertEquals(List.of("full"), editor.squiggles("error"));
    assertEquals(1, problems(renamed).size());
  }

  @Test
  void aFileOutsideTheWorkspaceGetsSquiggles(@TempDir Path folder) throws Exception {
    Path file = Files.copy(EXAMPLES.resolve(RING), folder.resolve(RING));
    Editor editor =
        new Editor((ITextEditor) IDE.openEditor(page(), file.toUri(), GENERIC_EDITOR, true));
    editor.retype("reflection", "swap");
    editor.awaitErrors("swap");
  }

  @Test
  void anEmptyFileAndAnUnfinishedOneAreProblems() throws Exception {
    IFile file = file("new.frieze", "");
    Editor editor = open(file);
    Events.await("a problem", () -> problems(file).toString().contains("the file is empty"));
    editor.retype("", "system S {");
    awaitJobs();
    assertEquals(1, editor.squiggles("error").size());
    assertFalse(problems(file).toString().contains("the file is empty"));
  }

  @Test
  void aFailingInvariantIsAProblem() throws Exception {
    IFile file = file("race.frieze", TraceTest.RACE);
    Editor editor = open(file);
    editor.awaitRemarks("the warning", () -> editor.squiggles("warning").contains("alone"));
    Events.await("its entry", () -> problems(file).toString().contains("alone fails at n=3"));
  }

  @Test
  void theHoverShowsTheWitnessAsText() throws Exception {
    String model =
        "system S { letters `<b>`, `&lt;` action go = `<b>`/`&lt;` any* symmetry rotation }";
    Editor editor = open(file("markup.frieze", model));
    editor.awaitErrors("rotation");
    editor.part().selectAndReveal(editor.offsetOf("rotation") + 1, 0);
    editor.operate(ISourceViewer.INFORMATION);
    StyledText hover = editor.awaitPopup(StyledText.class, text -> !text.getText().isEmpty());
    assertTrue(hover.getText().matches("(?s)rotation is not.*\n.*<b>.*&lt;.*"), hover.getText());
    assertEquals(JFaceResources.getTextFont(), hover.getFont());
  }

  @Test
  void anExplodingPatternIsUnknownAndNeverHoldsUpTheEditor() throws Exception {
    IFile file = file("exploding.frieze", EXPLODING);
    Editor editor = open(file);
    // This thread is the UI thread, so the editor takes keys while the check is running.
    Events.await(
        "the check to begin",
        () ->
            jobs().stream()
                .anyMatch(
                    job -> job.getName().startsWith("Checking") && job.getState() == Job.RUNNING));
    editor.retype("symmetry Far", "symmetry Oops");
    editor.awaitErrors("Oops");

    editor.retype("Oops", "Far");
    Events.await("a warning", () -> editor.squiggles("warning").equals(List.of("Far")));
    awaitJobs();
    assertTrue(problems(file).get(0).contains("unknown"), problems(file).toString());
  }
}
