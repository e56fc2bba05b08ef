package dev.frieze.ui.tests;

import dev.frieze.ide.review.LiveDiagnostics;
import dev.frieze.ide.text.Edit;
import dev.frieze.ide.text.Insertions;
import dev.frieze.language.text.Diagnostic;
import dev.frieze.language.text.Source;
import dev.frieze.model.Budget;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/**
 * Times a keystroke to the squiggle of a wrong claim, in the real editor. Its name keeps it out of
 * the ordinary test run.
 */
class EditingBenchmark extends WorkbenchCase {
  private static final int MILLISECOND = 1_000_000;

  @Test
  void measure() throws Exception {
    System.out.println(
        "| Model | Median | 95th percentile | Longest stall of the UI thread (collecting) |");
    System.out.println("|---|---:|---:|---:|");
    List<Path> files;
    try (Stream<Path> all = Files.list(EXAMPLES)) {
      files = all.filter(file -> file.toString().endsWith(".frieze")).sorted().toList();
    }
    for (Path file : files) {
      measure(file.getFileName().toString(), withWrongClaim(Files.readString(file)), 20);
    }
    for (int lines : new int[] {50, 500, 5000}) {
      measure("actions-" + lines + ".frieze", Large.actions(lines), 5);
      measure("rules-" + lines + ".frieze", Large.rules(lines), 5);
    }
  }

  /** The claim comes last, so that the text's own are decided before it. */
  private static String withWrongClaim(String text) {
    return Stream.of(
            "symmetry swap",
            "symmetry rotation",
            "transducer Partial = () symmetry Partial",
            "process Odd[2] { var on: bool = false rule r when index(self) == 0 { on := true } } symmetry swap of Odd",
            "var coin: {heads, tails} = any symmetry rename(heads -> tails)")
        .map(members -> Edit.apply(text, List.of(Insertions.member(text, members))))
        .filter(EditingBenchmark::isRefuted)
        .findFirst()
        .orElseThrow();
  }

  private static boolean isRefuted(String text) {
    List<Diagnostic> found = new ArrayList<>();
    LiveDiagnostics.check(new Source("", text), Budget.ofMachine(), found::addAll);
    return found.stream().anyMatch(error -> error.message().contains("is not a symmetry"));
  }

  private void measure(String name, String text, int keystrokes) throws Exception {
    Editor editor = open(file(name, text));
    Events.await("the first verdict", () -> isMarked(editor));
    editor.part().selectAndReveal(text.length(), 0);
    keystroke(editor);
    List<Long> times = new ArrayList<>();
    Heartbeat.Stall stall =
        Heartbeat.longestStall(
            () -> {
              while (times.size() < keystrokes) {
                times.add(keystroke(editor));
              }
            });
    Collections.sort(times);
    System.out.printf(
        "| %s%s | %d ms | %d ms | %s |%n",
        name,
        editor.squiggles("error").isEmpty() ? " (unknown)" : "",
        times.get(keystrokes / 2),
        times.get((int) Math.ceil(0.95 * keystrokes) - 1),
        stall);
    page().closeAllEditors(false);
  }

  private static long keystroke(Editor editor) throws Exception {
    long start = System.nanoTime();
    editor.type(" ");
    Events.await("the squiggle", () -> isMarked(editor));
    return (System.nanoTime() - start) / MILLISECOND;
  }

  private static boolean isMarked(Editor editor) {
    return !editor.squiggles("error").isEmpty() || !editor.squiggles("warning").isEmpty();
  }
}
