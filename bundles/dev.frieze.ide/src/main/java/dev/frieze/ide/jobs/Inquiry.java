package dev.frieze.ide.jobs;

import dev.frieze.analysis.Analysis;
import dev.frieze.analysis.Result;
import dev.frieze.language.text.Source;
import dev.frieze.model.Budget;
import dev.frieze.model.Claim;
import dev.frieze.model.Misfit;
import dev.frieze.model.Model;
import dev.frieze.model.process.Instance;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/** What a {@link Task} works with: a model without errors, a budget, and a place for answers. */
public final class Inquiry {
  private final Source source;
  private final int caret;
  private final Analysis analysis;
  private final Map<String, Long> parameters;
  private final Budget budget;
  private final Report report;

  Inquiry(
      Source source,
      int caret,
      Analysis analysis,
      Map<String, Long> parameters,
      Budget budget,
      Report report) {
    this.parameters = parameters;
    this.source = source;
    this.caret = caret;
    this.analysis = analysis;
    this.budget = budget;
    this.report = report;
  }

  /** At the parameters that the user chose. */
  public Analysis analysis() {
    return analysis;
  }

  public Source source() {
    return source;
  }

  public Model model() {
    return analysis.model();
  }

  /** Ends the task, with a message, if the model has no processes. */
  public Instance instance() {
    return analysis
        .instance()
        .orElseThrow(() -> refusal("this command is for a model of processes; try Check"));
  }

  /** The length that the user chose for the words of a word-level model. */
  OptionalInt length() {
    return Stream.ofNullable(parameters.get(Report.LENGTH)).mapToInt(Long::intValue).findAny();
  }

  /** It ends at Cancel and before the heap is full, and its progress is shown. */
  public Budget budget() {
    return budget;
  }

  /** The last claim that begins on or above the caret's line, else the first. */
  public <C extends Claim> C atCaret(List<C> claims) {
    return claims.stream()
        .filter(claim -> claim.range().offset() <= source.lineEnd(caret))
        .reduce(claims.get(0), (earlier, later) -> later);
  }

  /** Adds the answer to each claim in turn. Without any claim, it ends the task with the advice. */
  public <C extends Claim> void decide(
      List<C> claims, BiFunction<C, Budget, Result> engine, String advice) {
    if (claims.isEmpty()) {
      throw refusal(advice);
    }
    report.expect(claims.size());
    claims.forEach(claim -> add(engine.apply(claim, budget)));
  }

  public void add(Result result) {
    add(Findings.of(report.explained(result), analysis));
  }

  public void add(Finding finding) {
    report.add(finding);
  }

  /** To throw where the command does not apply. */
  public Misfit refusal(String message) {
    return new Misfit(model().range(), message);
  }
}
