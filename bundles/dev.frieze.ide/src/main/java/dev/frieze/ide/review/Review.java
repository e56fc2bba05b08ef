package dev.frieze.ide.review;

import dev.frieze.analysis.Analysis;
import dev.frieze.analysis.Attempt;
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

  private static final Duration READING = Duration.ofSeconds(15);
  private static final Duration REVIEWER = Duration.ofSeconds(30);
  private static final long BYTES = 64L << 20;

  /** Each publication is of all remarks, so past so many a reviewer's go out in growing batches. */
  private static final int SINGLY = 64;

  private final Source source;
  private final Budget budget;
  private final Consumer<List<Remark>> publisher;
  private final List<Remark> remarks = new ArrayList<>();
  private int published = -1;

  private Review(Source source, Budget budget, Consumer<List<Remark>> publisher) {
    this.source = source;
    this.budget = budget;
    this.publisher = publisher;
  }

  /**
   * Publishes all remarks so far, after reading and whenever one is to be seen, so that a slow
   * claim does not hold back those before it.
   *
   * @throws Exhausted if the given budget ends; what it cut short is not published
   */
  public static void run(
      Source source, List<Reviewer> reviewers, Budget budget, Consumer<List<Remark>> publisher) {
    Review review = new Review(source, budget, publisher);
    Optional<Subject> subject = Attempt.orElse(review::read, review::unread);
    review.publish();
    subject.ifPresent(model -> reviewers.forEach(reviewer -> review.consult(reviewer, model)));
  }

  private Optional<Subject> read() {
    Reading reading = Models.read(source, budget.within(READING));
    reading.diagnostics().forEach(found -> remarks.add(Corrections.remark(found, source)));
    try {
      return reading.system().map(model -> new Subject(source, new Analysis(model)));
    } catch (Misfit misfit) {
      remarks.add(Remark.error(misfit.range(), misfit.getMessage()));
      return Optional.empty();
    }
  }

  private Optional<Subject> unread(Exhausted cause) {
    String message = "this model was not checked: " + cause.getMessage() + "\n" + ADVICE;
    remarks.add(Remark.warning(new SourceRange(0, 0), message));
    return Optional.empty();
  }

  private void consult(Reviewer reviewer, Subject subject) {
    int before = remarks.size();
    try {
      reviewer.review(
          subject,
          budget.within(REVIEWER).withMemory(BYTES).withThreads(1),
          remark -> add(remark, before));
    } catch (Exhausted exhausted) {
      budget.check();
    }
    publish();
  }

  private void add(Remark remark, int before) {
    remarks.add(remark);
    int own = remarks.size() - before;
    if (remark.kind() != Remark.Kind.HOVER && (own <= SINGLY || own >= 2 * (published - before))) {
      publish();
    }
  }

  private void publish() {
    budget.check();
    if (published < remarks.size()) {
      published = remarks.size();
      publisher.accept(List.copyOf(remarks));
    }
  }
}
