package dev.frieze.ide.review;

import dev.frieze.analysis.Analysis;
import dev.frieze.language.Models;
import dev.frieze.language.Reading;
import dev.frieze.language.text.Source;
import dev.frieze.model.Budget;
import dev.frieze.model.Exhausted;
import dev.frieze.model.Misfit;
import dev.frieze.model.SourceRange;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** Reads a text, and runs reviewers on its model. */
public final class Review {
  static final String ADVICE = "'frieze check' allows more time and memory.";

  private static final Duration READING = Duration.ofSeconds(5);
  private static final Duration REVIEWER = Duration.ofSeconds(30);
  private static final long BYTES = 64L << 20;

  private Review() {}

  /**
   * Publishes all remarks so far, after reading and whenever one is to be seen, so that a slow
   * claim does not hold back those before it.
   *
   * @throws Exhausted if the given budget ends; what it cut short is not published
   */
  public static void run(
      Source source, List<Reviewer> reviewers, Budget budget, Consumer<List<Remark>> publisher) {
    List<Remark> remarks = new ArrayList<>();
    Optional<Subject> subject = read(source, budget, remarks);
    Runnable publish =
        () -> {
          budget.check();
          publisher.accept(List.copyOf(remarks));
        };
    publish.run();
    for (Reviewer reviewer : subject.isPresent() ? reviewers : List.<Reviewer>of()) {
      int[] published = {remarks.size()};
      try {
        reviewer.review(
            subject.orElseThrow(),
            budget.within(REVIEWER).withMemory(BYTES).withThreads(1),
            remark -> {
              remarks.add(remark);
              if (remark.kind() != Remark.Kind.HOVER) {
                publish.run();
                published[0] = remarks.size();
              }
            });
      } catch (Exhausted exhausted) {
        budget.check();
      }
      if (published[0] < remarks.size()) {
        publish.run();
      }
    }
  }

  private static Optional<Subject> read(Source source, Budget budget, List<Remark> remarks) {
    try {
      Reading reading = Models.read(source, budget.within(READING));
      reading.diagnostics().forEach(found -> remarks.add(Corrections.remark(found, source)));
      return reading.system().map(model -> new Subject(source, new Analysis(model)));
    } catch (Misfit misfit) {
      remarks.add(Remark.error(misfit.range(), misfit.getMessage()));
    } catch (Exhausted exhausted) {
      String message = "this model was not checked: " + exhausted.getMessage() + "\n" + ADVICE;
      remarks.add(Remark.warning(new SourceRange(0, 0), message));
    }
    return Optional.empty();
  }
}
