package dev.frieze.benchmarks;

import static java.util.Objects.requireNonNull;

import dev.frieze.ide.text.Edit;
import dev.frieze.ide.text.Insertions;
import dev.frieze.lsp.client.Buffer;
import dev.frieze.lsp.client.Client;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import org.eclipse.lsp4j.ClientCapabilities;

/**
 * Times each request of {@code frieze lsp}, in a process for each text, and prints a Markdown
 * table.
 */
public final class ServerBenchmark {
  private static final int RUNS = 5;

  /** A request is not sent again once its runs have taken this long together. */
  private static final Duration REPEATED = Duration.ofSeconds(1);

  private static final int KEYSTROKES = 10;
  private static final Duration BETWEEN_KEYSTROKES = Duration.ofMillis(120);

  /** A model, and a name that is used all over it. */
  private record Input(Shape shape, int size, String name) {
    String title() {
      return String.format(Locale.ROOT, "%,d %s", size, shape.unit);
    }

    /** A claim that fails comes after the model's own. */
    String text() {
      String text = shape.text(size);
      String wrong =
          shape.isWords()
              ? "symmetry swap"
              : "var coin: {heads, tails} = heads\nsymmetry rename(heads -> tails)";
      return Edit.apply(text, List.of(Insertions.member(text, wrong)));
    }
  }

  private static final List<Input> INPUTS =
      List.of(
          new Input(Shape.RULES, 5, "pc"),
          new Input(Shape.LETTERS, 64, "idle"),
          new Input(Shape.ACTION, 1000, "t0"),
          new Input(Shape.ACTIONS, 5000, "idle"),
          new Input(Shape.RULES, 500, "pc"),
          new Input(Shape.RULES, 5000, "pc"),
          new Input(Shape.QUEUE, 1000, "due"),
          new Input(Shape.FAMILIES, 50, "turn"));

  private final Map<String, List<String>> rows = new LinkedHashMap<>();

  private ServerBenchmark() {}

  /** Takes the number of one column, or none for all. */
  public static void main(String[] arguments) throws IOException {
    List<Input> inputs =
        arguments.length == 0 ? INPUTS : List.of(INPUTS.get(Integer.parseInt(arguments[0]) - 1));
    ServerBenchmark benchmark = new ServerBenchmark();
    for (Input input : inputs) {
      benchmark.session(input.text(), input.text().lastIndexOf(input.name()));
    }
    print("Milliseconds", inputs.stream().map(Input::title).toList());
    print("---", Collections.nCopies(inputs.size(), "---:"));
    benchmark.rows.forEach(ServerBenchmark::print);
  }

  private void session(String text, int caret) throws IOException {
    long start = System.nanoTime();
    Process server = Timing.frieze("lsp").redirectError(ProcessBuilder.Redirect.INHERIT).start();
    try (Client client =
        new Client(server.getInputStream(), server.getOutputStream(), new ClientCapabilities())) {
      Buffer buffer = client.open("file:///long.frieze", text);
      buffer.diagnostics(1);
      add("Launch to squiggle", System.nanoTime() - start);
      changes(buffer, caret);
      requests(buffer, caret);
    } finally {
      server.toHandle().destroy();
    }
  }

  private void changes(Buffer buffer, int caret) {
    for (int i = 0; i < KEYSTROKES; i++) {
      LockSupport.parkNanos(BETWEEN_KEYSTROKES.toNanos());
      typed(buffer).colours().exceptionally(superseded -> null);
    }
    add("Last of ten keystrokes to squiggle", time(() -> buffer.diagnostics(1)));
    median("Keystroke to squiggle", () -> typed(buffer).diagnostics(1));
    median("Keystroke to semantic tokens", () -> Client.await(typed(buffer).colours()));
    median("Keystroke to completion", () -> typed(buffer).completion(caret).get(0));

    median("Keystroke to all lenses", () -> typed(buffer).lenses().get(0));
  }

  /** Those on a text that is parsed and reviewed already. */
  private void requests(Buffer buffer, int caret) {
    Client.await(buffer.colours());
    median("Hover", () -> buffer.hover(caret).orElseThrow());
    median("Completion", () -> buffer.completion(caret).get(0));
    median("Definition", () -> buffer.definition(caret).get(0));
    median("References", () -> buffer.references(caret).get(0));
    median("Highlights", () -> buffer.highlights(caret).get(0));
    median("Prepare rename", () -> buffer.prepareRename(caret));
    median("Rename", () -> buffer.rename(caret, "fresh"));
    median("Symbols", () -> buffer.symbols().get(0));
    median("Folding", () -> buffer.folds().get(0));
    median("Semantic tokens", () -> Client.await(buffer.colours()));
    median("Formatting", () -> buffer.formatting().get(0));
    median("Code actions", () -> buffer.actions(buffer.text().lastIndexOf("symmetry")));
    median("Code lenses", () -> buffer.lenses().get(0));
  }

  private static Buffer typed(Buffer buffer) {
    buffer.change(buffer.text() + " ");
    return buffer;
  }

  private void median(String row, Supplier<?> request) {
    List<Long> times = new ArrayList<>();
    while (times.size() < RUNS
        && times.stream().mapToLong(Long::longValue).sum() < REPEATED.toNanos()) {
      times.add(time(request));
    }
    Collections.sort(times);
    add(row, times.get(times.size() / 2));
  }

  private static long time(Supplier<?> request) {
    long start = System.nanoTime();
    requireNonNull(request.get());
    return System.nanoTime() - start;
  }

  private void add(String row, long nanoseconds) {
    rows.computeIfAbsent(row, unused -> new ArrayList<>())
        .add(String.format(Locale.ROOT, "%,.0f", nanoseconds / 1e6));
  }

  private static void print(String head, List<String> cells) {
    System.out.println("| " + head + " | " + String.join(" | ", cells) + " |");
  }
}
