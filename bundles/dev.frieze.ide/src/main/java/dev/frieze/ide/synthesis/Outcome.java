package dev.frieze.ide.synthesis;

import dev.frieze.diagram.Diagram;
import java.util.List;
import java.util.Optional;

/**
 * What to show of a synthesis.
 *
 * @param details lines for a fixed-width font, which say why if there is no diagram
 */
public record Outcome(String headline, List<String> details, Optional<Diagram> diagram) {
  public Outcome {
    details = List.copyOf(details);
  }

  public static Outcome inWords(String headline, List<String> details) {
    return new Outcome(headline, details, Optional.empty());
  }
}
