package dev.frieze.ui.models;

import dev.frieze.analysis.Analysis;
import dev.frieze.language.text.Source;
import java.util.Optional;

/**
 * Where the user is in a model.
 *
 * @param analysis at the chosen parameters; absent while the text has errors
 */
public record Caret(Revision revision, int offset, Optional<Analysis> analysis) {
  /** What a view says of the drawing that it keeps while there is no analysis. */
  public static final String OUTDATED = "The text has errors, so this is of an earlier version.";

  public Source source() {
    return new Source(revision.file().name(), revision.text());
  }
}
