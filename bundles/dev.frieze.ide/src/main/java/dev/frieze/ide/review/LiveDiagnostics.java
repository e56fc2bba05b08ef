package dev.frieze.ide.review;

import dev.frieze.language.text.Diagnostic;
import dev.frieze.language.text.Source;
import dev.frieze.model.Budget;
import java.util.List;
import java.util.function.Consumer;

/** The errors and warnings of a text, for a front end that shows nothing else. */
public final class LiveDiagnostics {
  private LiveDiagnostics() {}

  /** Publishes as {@link Review#run} does, but only when the diagnostics have changed. */
  public static void check(Source source, Budget budget, Consumer<List<Diagnostic>> publisher) {
    int[] published = {-1};
    Review.run(
        source,
        Reviewers.PROBLEMS,
        budget,
        remarks -> {
          List<Diagnostic> diagnostics = Remark.diagnostics(remarks);
          if (diagnostics.size() > published[0]) {
            published[0] = diagnostics.size();
            publisher.accept(diagnostics);
          }
        });
  }
}
