package dev.frieze.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.frieze.ide.traces.Column;
import dev.frieze.ide.traces.Frame;
import dev.frieze.ide.traces.Trace;
import dev.frieze.model.ExploreOptions;
import dev.frieze.ui.trace.TraceView;
import java.util.Arrays;
import java.util.List;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Table;
import org.junit.jupiter.api.Test;

class TraceTest extends WorkbenchCase {
  /** Two clients can both see the lock free before either takes it. */
  static final String RACE =
      """
      system Race {
        param n: 2..100 = 3
        var locked: bool = false
        process Client[n] {
          var pc: {idle, ready, inside} = idle
          rule test  when pc == idle && !locked { pc := ready }
          rule enter when pc == ready  { locked := true; pc := inside }
          rule leave when pc == inside { locked := false; pc := idle }
        }
        invariant alone = (count c: Client | c.pc == inside) <= 1
        property served = AF Client[0].pc == inside
      }
      """;

  @Test
  void aCounterexampleOpensWithALaneForEachProcessAndLeadsToItsRules() throws Exception {
    Editor editor = open(file("race.frieze", RACE));
    Results.of(editor.widget(), "Check");

    assertEquals(
        List.of("shared", "Client[0]", "Client[1]", "Client[2]"),
        trace().columns().stream().map(Column::lane).toList());
    assertEquals(5, trace().frames().size());
    assertTrue(remark().startsWith("This state breaks alone."), remark());

    key(SWT.HOME);
    key(SWT.ARROW_DOWN);
    assertEquals("test", editor.widget().getSelectionText());
    key(SWT.END);
    assertEquals("enter", editor.widget().getSelectionText());
    Widgets.screenshot("trace");
  }

  @Test
  void aLassoSaysWhereItLoops() throws Exception {
    Results.of(open(file("race.frieze", RACE)).widget(), "Check");
    Results.select("served");

    assertTrue(Widgets.first(view(), StyledText.class).getText().contains("returns to the state"));
    Widgets.screenshot("lasso");
  }

  @Test
  void aSimulationBranchesOffACounterexampleAndRestartBringsThatBack() throws Exception {
    Results.of(open(file("race.frieze", RACE)).widget(), "Check");
    List<String> given = steps();
    key(SWT.HOME);

    take(given.get(1));
    assertEquals(given, steps());
    take(given.get(1).replace("test", "enter"));
    take(given.get(1).replace("test", "leave"));
    assertEquals(4, steps().size());
    assertEquals(trace().frames().get(0).values(), trace().frames().get(3).values());

    Widgets.tool(view(), "Restart").run();
    assertEquals(given, steps());
  }

  @Test
  void aWordLevelModelIsSimulatedFromAnyInitialWord() throws Exception {
    Results.of(open(example("israeli-jalfon.frieze")).widget(), "Simulate");
    assertEquals(List.of("idle", "idle", "idle", "token"), trace().frames().get(0).values());

    take("start instead");
    take("passLeft");
    Widgets.tool(view(), "Random Step").run();

    assertEquals(List.of("idle", "token", "idle", "idle"), trace().frames().get(1).values());
    assertEquals(3, steps().size());
  }

  @Test
  void exploreTakesParametersAndOptionsAndLaterJobsKeepTheParameters() throws Exception {
    Editor editor = open(file("sized.frieze", RACE));
    Dialogs.answer(
        "Explore",
        () -> Events.choose(editor.widget(), "Explore…"),
        dialog -> {
          Dialogs.field(dialog, 0).setText("1");
          assertFalse(Dialogs.button(dialog, "OK").isEnabled());
          Dialogs.field(dialog, 0).setText("2");
          Combo reduction = Widgets.within(dialog, Combo.class).findFirst().orElseThrow();
          assertEquals(ExploreOptions.Reduction.values().length, reduction.getItemCount());
          reduction.select(reduction.indexOf("none"));
          reduction.notifyListeners(SWT.Selection, new Event());
          Widgets.screenshot("explore");
          Dialogs.press(dialog, "OK");
        });

    assertTrue(Results.await().get(0).startsWith("alone fails at n=2"), Results.await().toString());
    assertEquals(List.of("Simulation of Race at n=2"), Results.of(editor.widget(), "Simulate"));
  }

  private static void take(String step) throws Exception {
    Table choices = Widgets.first(view(), Table.class);
    choices.setSelection(
        Arrays.stream(choices.getItems())
            .filter(item -> item.getText().startsWith(step))
            .findFirst()
            .orElseThrow());
    choices.notifyListeners(SWT.DefaultSelection, new Event());
    awaitJobs();
  }

  private static void key(int code) throws Exception {
    page().activate(view());
    Event event = new Event();
    event.keyCode = code;
    Widgets.first(view(), SashForm.class).getChildren()[0].notifyListeners(SWT.KeyDown, event);
    awaitJobs();
  }

  private static String remark() {
    return ((Label) Widgets.first(view(), Table.class).getParent().getChildren()[0]).getText();
  }

  private static List<String> steps() {
    return trace().frames().stream().map(Frame::step).toList();
  }

  static Trace trace() {
    return view().position().orElseThrow().trace();
  }

  private static TraceView view() {
    return (TraceView) page().findView(TraceView.ID);
  }
}
