package dev.frieze.ide.sweep;

import dev.frieze.analysis.Conformance;
import dev.frieze.analysis.Result;
import dev.frieze.ide.jobs.Finding;
import dev.frieze.ide.jobs.Inquiry;
import dev.frieze.ide.jobs.Report;
import dev.frieze.ide.jobs.Task;
import dev.frieze.language.Models;
import dev.frieze.language.Reading;
import dev.frieze.language.text.Diagnostic;
import dev.frieze.language.text.Source;
import dev.frieze.model.CompareOptions;
import dev.frieze.model.ExploreOptions;
import dev.frieze.model.Misfit;
import dev.frieze.model.SourceRange;
import dev.frieze.model.process.Instance;
import java.util.List;
import java.util.Map;

/** The tasks that a {@link SweepWatch} follows. */
public final class SweepTasks {
  private SweepTasks() {}

  public static Task explore(ExploreOptions options, SweepWatch watch) {
    return inquiry ->
        watch.follow(
            inquiry.instance(),
            inquiry.budget(),
            budget -> inquiry.analysis().explore(options, budget).forEach(inquiry::add));
  }

  /** Against the model's own {@code service} line. */
  public static Task compare(CompareOptions options, SweepWatch watch) {
    return inquiry ->
        watch.follow(
            inquiry.instance(),
            inquiry.budget(),
            budget ->
                Conformance.of(inquiry.instance()).decide(options, budget).forEach(inquiry::add));
  }

  /**
   * Against a second model. What is found in that is put at the protocol's name, with its line.
   *
   * @param parameters those that the user chose; the second model takes the ones that it has
   */
  public static Task compare(
      CompareOptions options, Source second, Map<String, Long> parameters, SweepWatch watch) {
    return inquiry -> {
      Instance service = read(second, parameters, inquiry);
      Conformance question = Conformance.of(inquiry.instance(), service);
      SourceRange name = inquiry.model().range();
      for (Conformance.Warning warning : question.warnings()) {
        inquiry.add(
            warning.inProtocol()
                ? Finding.inWords(
                    Finding.Mark.WARNING, warning.message(), List.of(), warning.range())
                : Finding.inWords(
                    Finding.Mark.WARNING,
                    in(second, warning.range(), warning.message()),
                    List.of(),
                    name));
      }
      watch.follow(
          inquiry.instance(),
          inquiry.budget(),
          budget -> {
            for (Result result : question.decide(options, budget)) {
              if (question.isAboutSecond(result)) {
                String headline = in(second, result.claim().range(), result.headline());
                inquiry.add(Finding.inWords(Finding.Mark.FAILS, headline, result.details(), name));
              } else {
                inquiry.add(result);
              }
            }
          });
    };
  }

  private static Instance read(Source source, Map<String, Long> parameters, Inquiry inquiry) {
    Reading reading = Models.read(source, inquiry.budget());
    try {
      if (reading.system().isEmpty()) {
        Diagnostic error = reading.errors().get(0);
        throw new Misfit(error.range(), error.message());
      }
      return Conformance.instance(Report.analysis(reading.system().orElseThrow(), parameters));
    } catch (Misfit misfit) {
      throw inquiry.refusal(in(source, misfit.range(), misfit.getMessage()));
    }
  }

  private static String in(Source source, SourceRange range, String message) {
    return source.name() + ", line " + source.position(range.offset()).line() + ": " + message;
  }
}
