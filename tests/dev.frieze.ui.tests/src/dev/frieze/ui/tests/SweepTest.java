package dev.frieze.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.frieze.diagram.Diagram;
import dev.frieze.diagram.Graph;
import dev.frieze.diagram.SweepPlot;
import dev.frieze.diagram.Tint;
import dev.frieze.model.process.HeldState;
import dev.frieze.ui.sweep.SweepView;
import dev.frieze.ui.trace.TraceView;
import java.util.Collection;
import java.util.List;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Text;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class SweepTest extends WorkbenchCase {
  private static final String WRAPPING = "stop-and-wait.frieze";

  @AfterEach
  void closeView() {
    page().hideView(page().findView(SweepView.ID));
  }

  @Test
  void aSmallSweepShowsEachStateItsRoleAndTheRegressEdges() throws Exception {
    List<String> headlines = Results.of(open(example(WRAPPING)).widget(), "Sweep");
    Drawn drawn = Drawn.in(SweepView.ID);
    drawn.awaitCaption("ended in sweep 2");

    assertTrue(headlines.get(1).startsWith("explored all"), headlines.toString());
    Diagram diagram = diagram(drawn);
    assertEquals(360 + 8, diagram.nodes().size());
    assertEquals(1, diagram.dividers().size());
    assertFalse(diagram.graph().edges().isEmpty());
    for (Graph.Edge edge : diagram.graph().edges()) {
      assertEquals(
          SweepPlot.tint(HeldState.Role.PERSISTENT),
          drawn.view().drawing().look().vertices().get(edge.to()));
    }
    drawn.click("360");
    assertTrue(drawn.caption().contains("State 360, deleted: Sender.current = "), drawn.caption());
  }

  @Test
  void aPausedComparisonStepsLayerByLayerAndThenGoesOn() throws Exception {
    Drawn drawn = Drawn.in(SweepView.ID);
    pause(drawn, true);
    compare(open(example(WRAPPING)), "");
    awaitWhileRunning(drawn, "paused in sweep 1");

    while (!tints(drawn).contains(SweepPlot.DELETED) || diagram(drawn).nodes().size() < 150) {
      String before = drawn.caption();
      Widgets.tool(drawn.view(), "Step").run();
      Events.await("a step", () -> !drawn.caption().equals(before));
    }
    assertTrue(tints(drawn).contains(SweepPlot.tint(HeldState.Role.TRANSIENT)));
    assertTrue(tints(drawn).contains(SweepPlot.tint(HeldState.Role.LIVE)));
    assertTrue(Widgets.tool(Results.view(), "Cancel").isEnabled());
    Widgets.screenshot("sweep-states");

    pause(drawn, false);
    assertTrue(Results.await().get(0).startsWith("service holds"), Results.headlines().toString());
  }

  @Test
  void aLargeSweepShowsLayersAndAPlotWhileItRunsAndCanBeCancelledWhenPaused() throws Exception {
    Editor editor = open(example(WRAPPING));
    editor.retype("numbers: 2.. = 8", "numbers: 2.. = 100000000");
    Events.choose(editor.widget(), "Sweep");
    Drawn drawn = Drawn.in(SweepView.ID);
    Events.await("layers", () -> drawn.names().stream().anyMatch(name -> name.endsWith(" live")));
    String early = drawn.caption();
    Events.await("a later frame", () -> !drawn.caption().equals(early));
    pause(drawn, true);
    awaitWhileRunning(drawn, "paused in sweep 1");

    assertTrue(drawn.names().contains("deleted"), drawn.names().toString());
    assertTrue(drawn.names().size() < 30);
    Widgets.screenshot("sweep-layers");
    Control plot = Widgets.first(drawn.view(), SashForm.class).getChildren()[1];
    ImageData pixels = Widgets.pixels(plot);
    assertNotEquals(pixels.getPixel(0, 0), pixels.getPixel(pixels.width / 2, pixels.height / 2));

    Widgets.tool(Results.view(), "Cancel").run();
    drawn.awaitCaption("ended in sweep 1");
  }

  @Test
  void aSecondModelIsTheServiceAndAWordOfTheProtocolHasItsTrace() throws Exception {
    example("sliding-window/service.frieze");
    compare(open(example("sliding-window/too-few-numbers.frieze")), "service.frieze");

    assertTrue(
        Results.await().get(0).contains("the protocol has a word that the service does not"));
    assertTrue(Results.details().contains("send0 send0 deliver0 deliver0 deliver0"));
    Events.await("the trace", () -> page().findView(TraceView.ID) != null);
  }

  @Test
  void aMissingServiceIsSaidAndStepStartsAnEndedSearchAgain() throws Exception {
    Editor editor = open(example("bulk-transfer.frieze"));
    compare(editor, "absent.frieze");
    assertEquals(
        List.of("the service absent.frieze cannot be read; choose a model's file"),
        Results.await());
    Drawn drawn = Drawn.in(SweepView.ID);
    drawn.awaitCaption("There was no sweep");

    Results.of(editor.widget(), "Sweep");
    drawn.awaitCaption("ended in sweep 1");
    Widgets.tool(drawn.view(), "Step").run();
    awaitWhileRunning(drawn, "paused in sweep 1");

    page().hideView(drawn.view());
    assertTrue(Results.await().get(1).startsWith("explored all 246 states"));
  }

  private static void compare(Editor editor, String service) throws Exception {
    Dialogs.answer(
        "Compare",
        () -> Events.choose(editor.widget(), "Compare…"),
        dialog -> {
          Widgets.within(dialog, Text.class).reduce((a, b) -> b).orElseThrow().setText(service);
          Dialogs.press(dialog, "OK");
        });
  }

  private static void pause(Drawn drawn, boolean on) {
    Widgets.tool(drawn.view(), "Pause").setChecked(on);
    Widgets.tool(drawn.view(), "Pause").run();
  }

  private static void awaitWhileRunning(Drawn drawn, String text) throws Exception {
    Events.await("a caption with " + text, () -> drawn.caption().contains(text));
  }

  private static Diagram diagram(Drawn drawn) {
    return drawn.view().drawing().picture().orElseThrow().diagram();
  }

  private static Collection<Tint> tints(Drawn drawn) {
    return drawn.view().drawing().look().vertices().values();
  }
}
