package dev.frieze.ide.exhibits;

import dev.frieze.analysis.Prose;
import dev.frieze.model.SourceRange;
import java.util.List;
import java.util.Optional;

/**
 * What the Transducer view shows.
 *
 * @param details lines for a fixed-width font, which say why if there is no exhibit
 * @param range the text that it is about
 */
public record Showing(
    String headline, List<String> details, Optional<Exhibit> exhibit, SourceRange range) {
  public Showing {
    details = List.copyOf(details);
  }

  public static Showing of(Exhibit exhibit, SourceRange range) {
    String size = Prose.count(exhibit.control().states(), "state");
    return new Showing(
        exhibit.graph().title() + ": " + size, List.of(), Optional.of(exhibit), range);
  }

  public static Showing inWords(String headline, String why, SourceRange range) {
    return new Showing(headline, List.of(why), Optional.empty(), range);
  }
}
