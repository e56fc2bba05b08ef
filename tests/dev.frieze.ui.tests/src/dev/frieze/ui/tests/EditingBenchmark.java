package dev.frieze.ui.tests;

import static java.util.stream.Collectors.joining;

import dev.frieze.ide.diagnostics.LiveDiagnostics;
import dev.frieze.ide.draft.Draft;
import dev.frieze.ide.text.Edit;
import dev.frieze.ide.text.Insertions;
import dev.frieze.language.text.Diagnostic;
import dev.frieze.language.text.Source;
import dev.frieze.model.Budget;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Event;
import org.junit.jupiter.api.Test;

/**
 * Times a keystroke to the squiggle of a wrong claim, in the real editor. Its name keeps it out of
 * the ordinary test run.
 */
class EditingBenchmark extends WorkbenchCase {
  private static final double MILLISECOND = 1e6;

  private long longestEvent;

  @Test
  void wordExamples() throws Exception {
    examples(false);
  }

  @Test
  void processExamples() throws Exception {
    examples(true);
  }

  private void examples(boolean processLevel) throws Exception {
    List<Path> files;
    try (Stream<Path> all = Files.list(EXAMPLES)) {
      files = all.filter(file -> file.toString().endsWith(".frieze")).sorted().toList();
    }
    for (Path file : files) {
      String text = Files.readString(file);
      if (Draft.of(text).processLevel() == processLevel) {
        measure(file.getFileName().toString(), withWrongClaim(text), 20);
      }
    }
  }

  @Test
  void longFiles() throws Exception {
    Random random = new Random(1);
    Supplier<String> pair = () -> random.nextInt(8) + "/" + random.nextInt(8);
    for (int lines : new int[] {50, 500, 5000}) {
      measure(
          "words-" + lines + ".frieze",
          ring(
              "letters 0, 1, 2, 3, 4, 5, 6, 7",
              lines,
              i ->
                  "action a%1$d = any* %2$s %3$s any* | %3$s any* %2$s"
                      .formatted(i, pair.get(), pair.get()),
              ""),
          5);
      measure(
          "processes-" + lines + ".frieze",
          ring(
              "param n: 2.. = 4 process P[n] { var pc: 0..7 = 0",
              lines,
              i ->
                  "rule r%d when pc == %d && succ(self).pc == %d { pc := %d }"
                      .formatted(i, random.nextInt(7), random.nextInt(7), random.nextInt(7)),
              "rule odd when pc == 7 && succ(self).pc == 7 { pc := 0 } }"),
          5);
    }
  }

  private static String ring(String start, int lines, IntFunction<String> line, String end) {
    return IntStream.range(0, lines)
        .mapToObj(line)
        .collect(
            joining(
                "\n",
                "system Ring {\n" + start + "\n",
                "\n" + end + "\nsymmetry rotation\nsymmetry swap\n}"));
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
    longestEvent = 0;
    long[] times = new long[keystrokes];
    for (int i = 0; i < keystrokes; i++) {
      times[i] = keystroke(editor);
    }
    Arrays.sort(times);
    System.out.printf(
        "| %s | %s | median %.0f ms | 95th percentile %.0f ms | longest UI event %.0f ms |%n",
        name,
        editor.squiggles("error").isEmpty() ? "unknown" : "error",
        times[keystrokes / 2] / MILLISECOND,
        times[(int) Math.ceil(0.95 * keystrokes) - 1] / MILLISECOND,
        longestEvent / MILLISECOND);
    page().closeAllEditors(false);
  }

  private long keystroke(Editor editor) {
    Display display = Display.getCurrent();
    Event key = new Event();
    key.character = ' ';
    long start = System.nanoTime();
    editor.widget().notifyListeners(SWT.KeyDown, key);
    longestEvent = Math.max(longestEvent, System.nanoTime() - start);
    while (!isMarked(editor)) {
      long before = System.nanoTime();
      boolean busy = display.readAndDispatch();
      longestEvent = Math.max(longestEvent, System.nanoTime() - before);
      if (!busy) {
        display.sleep();
      }
    }
    return System.nanoTime() - start;
  }

  private static boolean isMarked(Editor editor) {
    return !editor.squiggles("error").isEmpty() || !editor.squiggles("warning").isEmpty();
  }
}
