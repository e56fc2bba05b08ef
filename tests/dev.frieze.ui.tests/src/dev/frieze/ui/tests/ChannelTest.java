package dev.frieze.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.frieze.diagram.Tint;
import dev.frieze.ui.channels.ChannelView;
import java.util.Collections;
import java.util.List;
import org.eclipse.jface.text.source.ISourceViewer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Event;
import org.junit.jupiter.api.Test;

/** Partitions in the editor, the Channel Diagram view, and their commands. */
class ChannelTest extends WorkbenchCase {
  private static final String CULPRIT = "dev.frieze.ui.culprit";

  @Test
  void eachRuleShowsItsPartitionAndWhatSplitsIt() throws Exception {
    Editor editor = open(example("recovery.frieze"));
    editor.awaitRemarks(
        "the partitions", () -> Collections.frequency(editor.minings(), "rule") == 6);
    assertEquals(List.of("index(w) <= index(self)"), editor.marked(CULPRIT));
    awaitJobs();
    Widgets.screenshot("partitions");

    editor.retype("index(w) <= index(self)", "index(self) < 2");
    editor.awaitRemarks(
        "the new cause", () -> editor.marked(CULPRIT).equals(List.of("index(self) < 2")));
    awaitJobs();
    editor.caretAt("backOff");
    editor.operate(ISourceViewer.INFORMATION);
    editor.awaitPopup(StyledText.class, text -> text.getText().contains("{0,1} and {2,3,4,5}"));
  }

  @Test
  void theDiagramIsColouredByOrbitOrByARulesPartition() throws Exception {
    Editor editor = open(example("allocator.frieze"));
    List<String> headlines = Results.of(editor.widget(), "Annotate");
    assertTrue(headlines.contains("Server.serve splits Client into {0,1} and {2,3,4}"));
    Drawn drawn = Drawn.in(ChannelView.ID);
    drawn.awaitCaption("full on Client, of order 120");
    assertEquals(16, drawn.names().size());
    assertFalse(drawn.isPlain("Server"));
    assertEquals(tint(drawn, "Client[0]"), tint(drawn, "Client[4]"));
    assertNotEquals(tint(drawn, "Client[0]"), tint(drawn, "Server"));
    Widgets.screenshot("orbits");

    editor.caretAt("request[c] ? want");
    drawn.awaitCaption("by index(c) < urgent");
    assertEquals(tint(drawn, "Client[0]"), tint(drawn, "Client[1]"));
    assertNotEquals(tint(drawn, "Client[1]"), tint(drawn, "Client[2]"));
    Widgets.screenshot("serve");

    Combo choice = Widgets.first(drawn.view(), Combo.class);
    choice.select(choice.indexOf("Client.ask"));
    choice.notifyListeners(SWT.Selection, new Event());
    drawn.awaitCaption("Client.ask is not split");
    assertEquals(tint(drawn, "Client[1]"), tint(drawn, "Client[2]"));
  }

  @Test
  void manyRulesAreListedAPageAtATime() throws Exception {
    Editor editor = open(file("many.frieze", Large.rules(110)));
    Drawn drawn = Drawn.in(ChannelView.ID);
    editor.caretAt("r99 ");
    drawn.awaitCaption("P.r99");
    Combo choice = Widgets.first(drawn.view(), Combo.class);
    assertEquals("P.r99", choice.getText());
    assertEquals(
        List.of("Orbits of the diagram", "P.r50"), List.of(choice.getItems()).subList(0, 2));
    assertEquals(51, choice.getItemCount());
  }

  @Test
  void theDiagramOutlastsAnErrorAndNotAModelOfWords() throws Exception {
    Editor editor = open(example("allocator.frieze"));
    Drawn drawn = Drawn.in(ChannelView.ID);
    drawn.awaitCaption("6 processes and 10 queues");
    editor.retype("capacity", "?");
    drawn.awaitCaption("earlier version");
    assertEquals(16, drawn.names().size());

    open(example("herman.frieze"));
    drawn.awaitCaption("no processes or channels");
    assertEquals(List.of(), drawn.names());
  }

  @Test
  void adaptiveExplorationIsInTheExplorersMenu() throws Exception {
    assertTrue(
        Results.of(select(example("recovery.frieze")), "Explore Adaptively")
            .contains("explored all 128 annotated states, at n=6"));
  }

  private static Tint tint(Drawn drawn, String name) {
    return drawn.view().drawing().look().vertices().get(drawn.names().indexOf(name));
  }
}
