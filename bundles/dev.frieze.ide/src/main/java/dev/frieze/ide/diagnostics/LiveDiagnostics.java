package dev.frieze.ide.diagnostics;

import dev.frieze.analysis.Analysis;
import dev.frieze.analysis.Result;
import dev.frieze.language.Models;
import dev.frieze.language.Reading;
import dev.frieze.language.text.Diagnostic;
import dev.frieze.language.text.Source;
import dev.frieze.model.Budget;
import dev.frieze.model.Exhausted;
import dev.frieze.model.Model;
import dev.frieze.model.SourceRange;
import dev.frieze.model.Symmetry;
import dev.frieze.model.Verdict;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** Reads a text and checks its {@code symmetry} claims, each within a small budget of its own. */
public final class LiveDiagnostics {
  private static final Duration READING = Duration.ofSeconds(5);
  private static final Duration CLAIM = Duration.ofSeconds(2);
  private static final long CLAIM_BYTES = 64L << 20;
  private static final String ADVICE = "'frieze check' allows more time and memory.";

  private LiveDiagnostics() {}

  /**
   * Publishes all diagnostics so far, after reading and whenever a claim adds one, so that a slow
   * claim does not hold back those before it. The first line of a message is its headline, and the
   * others are aligned for a fixed-width font.
   *
   * @throws Exhausted if the given budget ends; what it cut short is not published
   */
  public static void check(Source source, Budget budget, Consumer<List<Diagnostic>> publisher) {
    Reading reading = read(source, budget);
    budget.check();
    publisher.accept(reading.diagnostics());
    if (reading.system().isEmpty()) {
      return;
    }
    Model system = reading.system().get();
    Analysis analysis = new Analysis(system);
    List<Diagnostic> diagnostics = new ArrayList<>(reading.diagnostics());
    for (Symmetry claim : system.claims(Symmetry.class)) {
      Result result = analysis.check(claim, budget.within(CLAIM).withMemory(CLAIM_BYTES));
      budget.check();
      if (!result.verdict().equals(Verdict.HOLDS)) {
        diagnostics.add(diagnostic(result));
        publisher.accept(List.copyOf(diagnostics));
      }
    }
  }

  private static Reading read(Source source, Budget budget) {
    try {
      return Models.read(source, budget.within(READING));
    } catch (Exhausted exhausted) {
      String message = "this model was not checked: " + exhausted.getMessage() + "\n" + ADVICE;
      return new Reading(
          Optional.empty(), List.of(Diagnostic.warning(new SourceRange(0, 0), message)));
    }
  }

  private static Diagnostic diagnostic(Result result) {
    List<String> lines = new ArrayList<>(List.of(result.headline()));
    lines.addAll(result.details());
    if (List.of(Verdict.Unknown.TIME, Verdict.Unknown.MEMORY).contains(result.verdict())) {
      lines.add(ADVICE);
    }
    return new Diagnostic(
        result.verdict().equals(Verdict.FAILS)
            ? Diagnostic.Severity.ERROR
            : Diagnostic.Severity.WARNING,
        result.claim().range(),
        String.join("\n", lines));
  }
}
