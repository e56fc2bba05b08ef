package dev.frieze.ide.exhibits;

import dev.frieze.analysis.Prose;
import dev.frieze.model.Alphabet;
import dev.frieze.model.Progress;
import dev.frieze.model.SourceRange;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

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
    return of(exhibit, List.of(), range);
  }

  static Showing of(Exhibit exhibit, List<String> details, SourceRange range) {
    String size = Prose.count(exhibit.control().states(), "state");
    return new Showing(exhibit.graph().title() + ": " + size, details, Optional.of(exhibit), range);
  }

  /** A candidate of a synthesis, with what refuted it. */
  public static Showing of(Progress.Refuted refuted, Alphabet alphabet, SourceRange goal) {
    String title = "Candidate " + refuted.refuted();
    List<String> words = refuted.words().stream().map(alphabet::spell).toList();
    // One word stands alone; more are pairs of a word and its image.
    List<String> lines =
        words.size() == 1
            ? List.of("  " + words.get(0))
            : IntStream.range(0, words.size() / 2)
                .mapToObj(i -> "  " + words.get(2 * i) + "  →  " + words.get(2 * i + 1))
                .toList();
    return new Showing(
        title + " is refuted: " + refuted.why(),
        lines,
        Optional.of(Exhibit.of(title, refuted.candidate(), alphabet)),
        goal);
  }

  /** The text of one state: its own line, or else what the whole is about. */
  public SourceRange rangeOf(int state) {
    return exhibit.stream()
        .flatMap(it -> it.places().stream())
        .skip(state)
        .findFirst()
        .orElse(range);
  }

  public static Showing inWords(String headline, String why, SourceRange range) {
    return new Showing(headline, List.of(why), Optional.empty(), range);
  }
}
