package dev.frieze.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.frieze.diagram.Point;
import dev.frieze.ui.graph.Export;
import dev.frieze.ui.transducer.TransducerView;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.widgets.Event;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TransducerTest extends WorkbenchCase {
  private static final String RING = "israeli-jalfon.frieze";

  @TempDir Path folder;

  @AfterEach
  void emptyFields() throws Exception {
    view().type("word", "");
    view().type("Search", "");
  }

  @Test
  void theBestInstalledRendererPaints() throws Exception {
    String canvas = view().view().drawing().control().getClass().getName();
    assertEquals(System.getProperty("frieze.renderer").equals("Zest"), canvas.contains("zest"));
  }

  @Test
  void aSynthesisedPatternIsDrawn() throws Exception {
    Editor editor = open(example(JobTest.PHILOSOPHERS));
    editor.retype("Turn", "Unsaved");
    Results.of(editor.widget(), JobTest.SYNTHESIZE);

    view().awaitCaption("Unsaved is rotation");
    assertEquals(17, view().names().size());
    page().toggleZoom(page().getReference(view().view()));
    for (String layout : List.of("Circle", "Top Down", "Grid", "Left to Right")) {
      Point before = view().placeOf("q5");
      Events.choose(view().view().drawing().control(), layout);
      Events.await("the layout", () -> !view().placeOf("q5").equals(before));
      Widgets.screenshot("philosophers-" + layout);
    }
    page().toggleZoom(page().getReference(view().view()));
  }

  @Test
  void aSearchShowsItsCandidatesAndWhatRefutedThem() throws Exception {
    Events.choose(open(file("rigid.frieze", JobTest.RIGID)).widget(), JobTest.SYNTHESIZE);

    Events.await(
        "a candidate", () -> view().caption().matches("(?s)Candidate \\d+ is refuted: .*"));
    Widgets.screenshot("candidate");
    Events.await("its states", () -> !view().names().isEmpty());
    Widgets.tool(Results.view(), "Cancel").run();
  }

  @Test
  void itFollowsTheCursorAndTheText() throws Exception {
    Editor editor = open(example(RING));
    view().awaitCaption("The steps of IsraeliJalfon");
    look(editor, "token/idle any* any/token", "action passLeft");
    look(editor, "initial", "initial: 2 states");
    look(editor, "tokenSurvives", "invariant tokenSurvives");
    look(editor, "symmetry reflection", "reflection: 2 states");
    editor.retype("reflection", "full");
    view().awaitCaption("swap, drawn here, and rotation generate it");
    assertEquals(6, view().names().size());
    look(editor, "rotation", "rotation per action: 5 states");

    editor.retype("rotation", "rotation fixing 1");
    view().awaitCaption("rotation fixing 1 per action: 6 states");
    editor.retype("fixing 1", "fixing");
    view().awaitCaption("The text has errors");
  }

  @Test
  void aWordLightsItsRun() throws Exception {
    look(open(example(RING)), "rotation", "rotation per action: 5 states");
    Events.await("plain states", () -> view().isPlain("q0"));

    view().type("word", "token idle idle");
    view().awaitCaption("→ idle token idle\nrun: q0 q3 q1 q1");
    Events.await("the run", () -> !view().isPlain("q3") && view().isPlain("q2"));
    Widgets.screenshot("transducer");

    view().type("word", "tokn");
    view().awaitCaption("did you mean 'token'?");
  }

  @Test
  void aPushdownRunsWithItsStack() throws Exception {
    look(open(example("mirror.frieze")), "accept up", "Mirror: 2 states");
    view().type("word", "left left right left");
    view().awaitCaption("→ right left right right\nrun: down down down up up");
    Widgets.screenshot("pushdown");
  }

  @Test
  void itZoomsPansAndFits() throws Exception {
    look(open(example(RING)), "rotation", "rotation per action: 5 states");
    Events.await("states on the canvas", () -> view().isPlain("q0") && view().isPlain("q4"));
    long fitted = view().statePixels();
    Widgets.tool(view().view(), "Zoom Out").run();
    Events.await("smaller states", () -> view().statePixels() < fitted * 0.7);

    Point before = view().placeOf("q0");
    view().mouse(SWT.MouseDown, new Point(5, 5), 1);
    view().mouse(SWT.MouseMove, new Point(25, 105), 0);
    view().mouse(SWT.MouseUp, new Point(25, 105), 1);
    assertEquals(0, before.plus(new Point(20, 100)).distance(view().placeOf("q0")), 0.01);
    Events.await("the state in its new place", () -> view().isPlain("q0"));

    Widgets.tool(view().view(), "Fit to View").run();
    Events.await("the first size", () -> view().statePixels() == fitted);
  }

  @Test
  void aDoubleClickLeadsToTheSource() throws Exception {
    Editor editor = open(example(RING));
    look(editor, "any/token any* token/idle", "action passRight");

    view().mouse(SWT.MouseDoubleClick, view().placeOf("q0"), 2);

    assertEquals("passRight", editor.widget().getSelectionText());

    Editor mirror = open(example("mirror.frieze"));
    look(mirror, "symmetry Mirror", "Mirror: 2 states");
    view().mouse(SWT.MouseDoubleClick, view().placeOf("up"), 2);
    assertTrue(
        mirror.text().substring(mirror.widget().getSelection().x).matches("(?s)up +-> up.*"));
  }

  @Test
  void aLargeGraphOpensFoldedAndCanBeBrowsed() throws Exception {
    openLarge();
    assertTrue(view().status().contains("8 of 2,026 shown"), view().status());
    Widgets.screenshot("folded");

    view().click(view().names().get(8));
    assertTrue(view().status().contains("16 of 2,026 shown"), view().status());

    view().type("Search", "q1999").notifyListeners(SWT.DefaultSelection, new Event());
    Events.await("the state", () -> view().names().contains("q1999"));
    Point place = view().placeOf("q1999");
    assertTrue(
        view().view().drawing().control().getBounds().contains((int) place.x(), (int) place.y()));
    Widgets.screenshot("found");
  }

  @Test
  void twoThousandStatesUnfoldAndAnyOfThemCanBeSought() throws Exception {
    look(open(file("long.frieze", Large.counter(2000))), "Count", "2,000 states");
    Widgets.tool(view().view(), "Unfold All").run();
    Events.await("all states", () -> view().names().size() == 2000);
    Widgets.screenshot("unfolded");

    view().type("Search", "s1234").notifyListeners(SWT.DefaultSelection, new Event());
    Events.await("a closer look", () -> view().view().drawing().camera().viewport().scale() > 0.7);
    Events.await("its neighbour", () -> view().isPlain("s1235") && !view().isPlain("s1234"));
    Widgets.screenshot("sought");
  }

  @Test
  void exportsSayWhatTheyLeaveOut() throws Exception {
    openLarge();
    for (Export format : Export.values()) {
      Job job = format.write(view().view().drawing(), folder.resolve(format.name()));
      Events.await("the export", () -> job.getResult() != null);
    }
    assertTrue(Files.readString(folder.resolve("SVG")).contains("(8 of 2026)</title>"));
    assertTrue(Files.readString(folder.resolve("DOT")).contains("\"q2025\""));
    assertTrue(new ImageData(folder.resolve("PNG").toString()).width > 500);
  }

  @Test
  void anExportReplacesAFileInOneStepAndLeavesNothingBesideIt() throws Exception {
    look(open(example(RING)), "rotation", "5 states");
    Path file = Files.writeString(folder.resolve("a & b.dot"), "old");
    Path before = Files.createLink(folder.resolve("before"), file);
    Job job = Export.DOT.write(view().view().drawing(), file);
    Events.await("the export", () -> job.getResult() != null);
    assertTrue(Files.readString(file).startsWith("digraph"));
    assertEquals("old", Files.readString(before));
    try (Stream<Path> all = Files.list(folder)) {
      assertEquals(2, all.count());
    }
  }

  private void openLarge() throws Exception {
    look(open(file("large.frieze", Large.rotation(45))), "rotation", "2,026 states");
  }

  private static void look(Editor editor, String text, String caption) throws Exception {
    page().activate(editor.part());
    editor.part().selectAndReveal(editor.widget().getText().lastIndexOf(text), 0);
    view().awaitCaption(caption);
  }

  private static Drawn view() throws Exception {
    return Drawn.in(TransducerView.ID);
  }
}
