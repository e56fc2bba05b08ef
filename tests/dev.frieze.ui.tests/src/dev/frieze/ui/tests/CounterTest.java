package dev.frieze.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.eclipse.jface.text.source.ISourceViewer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Event;
import org.junit.jupiter.api.Test;

class CounterTest extends WorkbenchCase {
  @Test
  void exploreOffersBddsAndTheirCounterexampleOpensInTheTraceView() throws Exception {
    String race = TraceTest.RACE.replaceAll("property .*", "");
    Editor editor = open(file("counted.frieze", race));
    Dialogs.answer(
        "Explore",
        () -> Events.choose(editor.widget(), "Explore…"),
        dialog -> {
          Dialogs.field(dialog, 0).setText("30");
          Widgets.within(dialog, Combo.class)
              .forEach(combo -> choose(combo, combo.indexOf("bdd") < 0 ? "auto" : "bdd"));
          Dialogs.press(dialog, "OK");
        });

    List<String> headlines = Results.await();
    assertEquals("alone fails at n=30, after 4 steps", headlines.get(0));
    assertTrue(
        headlines.get(headlines.size() - 1).contains("generic states"), headlines.toString());
    awaitJobs();
    assertEquals(5, TraceTest.trace().frames().size());
    assertEquals("Client[29]", TraceTest.trace().columns().get(30).lane());

    // The dialog remembers its options, and the other tests expect the default ones.
    Dialogs.answer(
        "Explore",
        () -> Events.choose(editor.widget(), "Explore…"),
        dialog -> {
          Dialogs.field(dialog, 0).setText("2");
          Widgets.within(dialog, Combo.class).forEach(combo -> choose(combo, "auto"));
          Dialogs.press(dialog, "OK");
        });
    assertEquals("alone fails at n=2, after 4 steps", Results.await().get(0));
  }

  @Test
  void theContextMenusShowTheCounterProgramOrWhyThereIsNone() throws Exception {
    assertEquals(
        List.of("Counter program of Phases at n=3"),
        Results.of(open(example("phases.frieze")).widget(), "Show Counter Program"));
    Results.select("Counter program");
    assertTrue(Results.details().contains("var Worker_holdsX_2: 0..3 = 0"), Results.details());
    Widgets.screenshot("counter-program");

    List<String> refusal = Results.of(select(example("mcs.frieze")), "Show Counter Program");
    assertTrue(
        refusal.get(0).contains("'next' is local and holds a process id"), refusal.toString());
  }

  @Test
  void aHoverOnAVariableSaysWhereItIsLive() throws Exception {
    Editor editor = open(example("phases.frieze"));
    awaitJobs();
    editor.caretAt("x := v");
    editor.operate(ISourceViewer.INFORMATION);
    editor.awaitPopup(StyledText.class, text -> text.getText().contains("Live where pc is holdsX"));
  }

  private static void choose(Combo combo, String entry) {
    combo.select(combo.indexOf(entry));
    combo.notifyListeners(SWT.Selection, new Event());
  }
}
