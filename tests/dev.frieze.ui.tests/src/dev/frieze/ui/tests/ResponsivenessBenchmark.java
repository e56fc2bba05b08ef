package dev.frieze.ui.tests;

import dev.frieze.diagram.Point;
import dev.frieze.ui.channels.ChannelView;
import dev.frieze.ui.models.ModelFile;
import dev.frieze.ui.tests.Heartbeat.Activity;
import dev.frieze.ui.trace.TraceView;
import dev.frieze.ui.transducer.TransducerView;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.core.resources.IFile;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Event;
import org.eclipse.ui.handlers.IHandlerService;
import org.junit.jupiter.api.Test;

/**
 * Prints the longest time for which the UI thread took no event during each activity, and how long
 * Cancel takes. Its name keeps it out of the ordinary test run.
 */
class ResponsivenessBenchmark extends WorkbenchCase {
  private static final int ROUNDS = 2;

  private final Map<String, List<String>> figures = new LinkedHashMap<>();

  @Test
  void measure() throws Exception {
    awaitJobs();
    for (int round = 0; round < ROUNDS; round++) {
      jobs(round);
      graphs(round);
      largeViews(round);
      longFile(round);
    }
    System.out.println("| Longest stall of the UI thread (collecting) | First time | Again |");
    System.out.println("|---|---:|---:|");
    figures.forEach(
        (name, all) -> System.out.println("| " + name + " | " + String.join(" | ", all) + " |"));
  }

  private void jobs(int round) throws Exception {
    Editor race = opened("race" + round, TraceTest.RACE.replace("= 3", "= 12"));
    stall("Check, and open its trace", () -> run("check"));
    stall("50 random steps", () -> repeat(50, () -> tool(TraceView.ID, "Random Step")));
    Editor rigid = opened("rigid" + round, JobTest.RIGID);
    stall("Synthesize, with candidates", () -> cancel("synthesize", () -> start("synthesize")));
    ModelFile wide = new ModelFile(opened("wide" + round, JobTest.WIDE).part().getEditorInput());
    stall("Explore", () -> cancel("explore", () -> JobTest.exploreAll("Explore", wide)));
    page().closeEditor(race.part(), false);
    page().closeEditor(rigid.part(), false);
  }

  private void graphs(int round) throws Exception {
    Drawn view = Drawn.in(TransducerView.ID);
    page().bringToTop(view.view());
    opened("ring" + round, Files.readString(EXAMPLES.resolve(JobTest.PHILOSOPHERS)));
    stall("Synthesize and draw 17 states", () -> run("synthesize"));
    stall("Pan and zoom 17 states", () -> wander(view));
    Editor large = opened("long" + round, Large.counter(2000));
    stall(
        "Open 2,000 states, folded",
        () -> {
          large.part().selectAndReveal(large.offsetOf("Count"), 0);
          view.awaitCaption("2,000 states");
        });
    stall(
        "Open 10 stubs",
        () -> repeat(10, () -> view.click(view.names().get(view.names().size() - 1))));
    stall("Unfold all 2,000", () -> tool(TransducerView.ID, "Unfold All"));
    stall("Pan and zoom 2,000 states", () -> wander(view));
    stall(
        "Search 2,000 states",
        () -> view.type("Search", "s1234").notifyListeners(SWT.DefaultSelection, new Event()));
    view.type("Search", "");
  }

  private void largeViews(int round) throws Exception {
    Drawn view = Drawn.in(TransducerView.ID);
    Editor letters = opened("letters" + round, Large.rotation(64));
    stall(
        "Open the rotation of 64 letters",
        () -> {
          letters.caretAt("rotation");
          view.awaitCaption("4,097 states");
        });
    stall("Run a word on it", () -> view.type("word", "a63 a7 a50 a9"));
    Widgets.screenshot("letters");
    stall("Search its 266,240 edges", () -> view.type("Search", "a1"));
    view.type("Search", "");
    view.type("word", "");
    opened("relay" + round, Large.RELAY);
    stall("Check, with a trace of 1,000 steps and 200 processes", () -> run("check"));
    Widgets.screenshot("relay");
    stall("Step back through it", () -> repeat(10, () -> tool(TraceView.ID, "Step Back")));
    opened("town" + round, Large.families(50));
    stall("Annotate 50 families", () -> run("annotate"));
    Widgets.screenshot("families");
    opened("many" + round, Large.rules(500));
    stall("Annotate 500 rules", () -> run("annotate"));
    page().hideView(page().findView(ChannelView.ID));
    page().closeAllEditors(false);
  }

  private void longFile(int round) throws Exception {
    page().bringToTop(page().findView(TraceView.ID));
    IFile file = file("rules" + round + ".frieze", Large.rules(5000));
    stall("Open 5,000 rules", () -> open(file));
    Editor editor = open(file);
    stall(
        "Mark the 15,000 uses of a name",
        () -> {
          editor.caretAt("pc == ");
          Events.pause(700);
        });
    stall("Break them all", () -> editor.retype("pc", "ip"));
    Widgets.screenshot("broken");
    editor.undo();
    stall("Format them", () -> editor.command("dev.frieze.ui.format"));
    page().closeAllEditors(false);
  }

  private Editor opened(String name, String text) throws Exception {
    Editor editor = open(file(name + ".frieze", text));
    awaitJobs();
    Events.pause(300);
    return editor;
  }

  private static void wander(Drawn view) throws Exception {
    view.mouse(SWT.MouseDown, new Point(200, 200), 1);
    for (int i = 0; i < 20; i++) {
      view.mouse(SWT.MouseMove, new Point(200 + 5 * i, 200), 0);
      Events.pause(20);
      view.mouse(SWT.MouseVerticalWheel, new Point(300, 250), i < 14 ? 1 : -1);
      Events.pause(20);
    }
  }

  private void cancel(String name, Activity starting) throws Exception {
    starting.run();
    Events.pause(1200);
    long began = System.nanoTime();
    Widgets.tool(Results.view(), "Cancel").run();
    Events.await("the end", () -> !Widgets.tool(Results.view(), "Cancel").isEnabled());
    note("From Cancel to the end of " + name, (System.nanoTime() - began) / 1_000_000 + " ms");
  }

  private static void start(String command) throws Exception {
    page()
        .getWorkbenchWindow()
        .getService(IHandlerService.class)
        .executeCommand("dev.frieze.ui." + command, null);
  }

  private static void run(String command) throws Exception {
    start(command);
    Results.await();
  }

  private static void tool(String view, String name) throws Exception {
    Widgets.tool(page().findView(view), name).run();
    awaitJobs();
  }

  private static void repeat(int times, Activity activity) throws Exception {
    for (int i = 0; i < times; i++) {
      activity.run();
      Events.pause(20);
    }
  }

  private void stall(String name, Activity activity) throws Exception {
    // What went before is painted by now.
    Events.pause(100);
    Activity settled =
        () -> {
          activity.run();
          awaitJobs();
          Events.pause(400);
        };
    note(name, Heartbeat.longestStall(settled).toString());
  }

  private void note(String name, String figure) {
    figures.computeIfAbsent(name, key -> new ArrayList<>()).add(figure);
  }
}
