package dev.frieze.ide.jobs;

import dev.frieze.ide.exhibits.Exhibit;
import dev.frieze.ide.exhibits.Showing;
import dev.frieze.ide.traces.Trace;
import dev.frieze.model.Budget;
import dev.frieze.model.SourceRange;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * One entry of the Results view.
 *
 * @param details lines for a fixed-width font
 * @param exhibit what the Transducer view shows of it
 * @param trace what the Trace view shows of it, tabulated only then
 * @param members source text that can be inserted into the model
 */
public record Finding(
    Mark mark,
    String headline,
    List<String> details,
    SourceRange range,
    Optional<Exhibit> exhibit,
    Optional<Function<Budget, Trace>> trace,
    Optional<String> members) {
  public Finding {
    details = List.copyOf(details);
  }

  /** How an entry reads at a glance, worst first. */
  public enum Mark {
    FAILS,
    UNKNOWN,
    WARNING,
    HOLDS,
    NOTE
  }

  public static Finding inWords(
      Mark mark, String headline, List<String> details, SourceRange range) {
    return new Finding(
        mark, headline, details, range, Optional.empty(), Optional.empty(), Optional.empty());
  }

  public Finding drawing(Exhibit drawn) {
    return new Finding(mark, headline, details, range, Optional.of(drawn), trace, members);
  }

  public Finding tracing(Function<Budget, Trace> run) {
    return new Finding(mark, headline, details, range, exhibit, Optional.of(run), members);
  }

  public Finding inserting(String text) {
    return new Finding(mark, headline, details, range, exhibit, trace, Optional.of(text));
  }

  public Showing showing() {
    return new Showing(headline, details, exhibit, range);
  }
}
