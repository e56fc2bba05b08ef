package dev.frieze.ide.jobs;

import dev.frieze.analysis.Analysis;
import dev.frieze.analysis.Attempt;
import dev.frieze.analysis.Result;
import dev.frieze.ide.exhibits.Showing;
import dev.frieze.language.Models;
import dev.frieze.language.Reading;
import dev.frieze.language.text.Diagnostic;
import dev.frieze.language.text.Source;
import dev.frieze.model.Alphabet;
import dev.frieze.model.Budget;
import dev.frieze.model.Exhausted;
import dev.frieze.model.Misfit;
import dev.frieze.model.Model;
import dev.frieze.model.Progress;
import dev.frieze.model.SourceRange;
import dev.frieze.model.Verdict;
import dev.frieze.model.WordSystem;
import dev.frieze.model.process.Instance;
import dev.frieze.model.process.Parameter;
import dev.frieze.model.process.ProcessSystem;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One run of a task. One thread runs it, and any other may watch. */
public final class Report {
  /** The one parameter of a word-level model. */
  static final String LENGTH = "length";

  private static final SourceRange TOP = new SourceRange(0, 0);

  private final List<Finding> findings = new CopyOnWriteArrayList<>();
  private final Reserve reserve = new Reserve();
  private volatile String where = "";
  private volatile int expected;
  private final AtomicReference<@Nullable Supplier<Showing>> candidate = new AtomicReference<>();

  /** Whatever goes wrong becomes a finding. */
  public void run(Task task, Source source, int caret, Map<String, Long> parameters, Budget given) {
    Budget budget = given.cancelledWhen(reserve::isSpent);
    Attempt.orElse(
            () -> {
              reserve.set();
              inquire(task, source, caret, parameters, budget);
              return Optional.<Exhausted>empty();
            },
            Optional::of)
        .map(cause -> reserve.isSpent() ? Exhausted.heap() : cause)
        .ifPresent(cause -> add(Finding.Mark.UNKNOWN, "unknown: " + cause.getMessage(), TOP));
    reserve.release();
  }

  /** In place of a run, where there is no text to run on. */
  public void refuse(String message) {
    add(Finding.Mark.FAILS, message, TOP);
  }

  /** Those so far. */
  public List<Finding> findings() {
    return List.copyOf(findings);
  }

  /** The latest candidate of a synthesis, once. Making it into a showing may take some time. */
  public Optional<Supplier<Showing>> takeCandidate() {
    return Optional.ofNullable(candidate.getAndSet(null));
  }

  /** How many findings there will be, or 0 if the task has not said. */
  public int expected() {
    return expected;
  }

  /** Such as " at n=4", once the model is read. */
  public String where() {
    return where;
  }

  /**
   * An analysis at those of some parameters that the model has: they may be for an older text. That
   * of a word-level model is for all sizes.
   */
  public static Analysis analysis(Model model, Map<String, Long> parameters) {
    Map<String, Long> known = new HashMap<>(parameters);
    known.keySet().retainAll(model instanceof WordSystem ? List.of() : parameterNames(model));
    return new Analysis(model, known);
  }

  /** What the user can set. */
  public static List<String> parameterNames(Model model) {
    return model instanceof ProcessSystem system
        ? system.parameters().stream().map(Parameter::name).toList()
        : List.of(LENGTH);
  }

  void expect(int count) {
    expected = findings.size() + count;
  }

  void add(Finding finding) {
    findings.add(finding);
  }

  /** An engine that the reserve stopped believes that the user did. */
  Result explained(Result result) {
    return reserve.isSpent() && result.verdict().equals(Verdict.Unknown.TIME)
        ? Result.unknown(result.claim(), Exhausted.heap(), result.details())
        : result;
  }

  private void inquire(
      Task task, Source source, int caret, Map<String, Long> parameters, Budget budget) {
    Reading reading = Models.read(source, budget);
    for (Diagnostic error : reading.errors()) {
      int line = source.position(error.range().offset()).line();
      add(Finding.Mark.FAILS, "error in line " + line + ": " + error.message(), error.range());
    }
    try {
      if (reading.system().isPresent()) {
        Analysis analysis = analysis(reading.system().get(), parameters);
        where = analysis.instance().map(Instance::where).orElse("");
        task.run(new Inquiry(source, caret, analysis, parameters, watched(analysis, budget), this));
      }
    } catch (Misfit misfit) {
      add(Finding.Mark.WARNING, misfit.getMessage(), misfit.range());
    }
  }

  private Budget watched(Analysis analysis, Budget budget) {
    return budget.reportingTo(
        event -> {
          if (event instanceof Progress.Refuted refuted) {
            Alphabet letters = analysis.alphabet();
            candidate.set(() -> Showing.of(refuted, letters, analysis.model().range()));
          }
          budget.report(event);
        });
  }

  private void add(Finding.Mark mark, String message, SourceRange range) {
    List<String> lines = message.lines().toList();
    add(Finding.inWords(mark, lines.get(0), lines.subList(1, lines.size()), range));
  }
}
