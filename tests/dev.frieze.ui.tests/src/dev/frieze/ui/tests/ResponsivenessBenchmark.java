package dev.frieze.ui.tests;

import dev.frieze.diagram.Point;
import dev.frieze.ui.models.ModelFile;
import dev.frieze.ui.trace.TraceView;
import dev.frieze.ui.transducer.TransducerView;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Event;
import org.eclipse.ui.handlers.IHandlerService;
import org.junit.jupiter.api.Test;

/**
 * Prints the longest time for which the UI thread took no event during each activity, and how long
 * Cancel takes. Run it with {@code -Dtest=ResponsivenessBenchmark}.
 */
class ResponsivenessBenchmark extends WorkbenchCase {
  private static final int ROUNDS = 3;
  private static final int BEAT_MILLISECONDS = 5;

  private interface Activity {
    void run() throws Exception;
  }

  private final Map<String, List<Long>> figures = new LinkedHashMap<>();

  @Test
  void measure() throws Exception {
    for (int round = 0; round < ROUNDS; round++) {
      jobs(round);
      graphs(round);
    }
    System.out.println("| Milliseconds | First time | Worst later |");
    figures.forEach(
        (name, all) ->
            System.out.printf(
                "| %s | %d | %d |%n", name, all.get(0), Collections.max(all.subList(1, ROUNDS))));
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
    Editor large = opened("long" + round, TransducerTest.counter(2000));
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
    note("From Cancel to the end of " + name, System.nanoTime() - began);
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

  /** A timer has the priority of input, so the gaps between its beats are what a key would wait. */
  private void stall(String name, Activity activity) throws Exception {
    Display display = Display.getCurrent();
    List<Long> beats = new ArrayList<>();
    Runnable heart =
        new Runnable() {
          @Override
          public void run() {
            beats.add(System.nanoTime());
            display.timerExec(BEAT_MILLISECONDS, this);
          }
        };
    heart.run();
    activity.run();
    awaitJobs();
    Events.pause(400);
    display.timerExec(-1, heart);
    note(
        name,
        IntStream.range(1, beats.size())
            .mapToLong(i -> beats.get(i) - beats.get(i - 1))
            .max()
            .orElseThrow());
  }

  private void note(String name, long nanoseconds) {
    figures.computeIfAbsent(name, key -> new ArrayList<>()).add(nanoseconds / 1_000_000);
  }
}
