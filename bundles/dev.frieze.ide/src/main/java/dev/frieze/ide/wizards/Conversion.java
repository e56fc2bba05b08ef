package dev.frieze.ide.wizards;

import dev.frieze.language.Models;
import dev.frieze.language.peers.PeerFormat;
import dev.frieze.language.text.Diagnostic;
import dev.frieze.language.text.Refusal;
import dev.frieze.language.text.Source;
import dev.frieze.model.Budget;
import dev.frieze.model.SourceRange;
import java.util.List;

/** Turns a model in a peer's format into Frieze source. */
public final class Conversion {
  private Conversion() {}

  /** Throws a {@link Refusal} if the text is in no peer's format, or has errors. */
  public static String of(Source source, Budget budget) {
    if (PeerFormat.of(source).isEmpty()) {
      throw new Refusal(
          new SourceRange(0, 0),
          "this is in the format of neither SymmetryProver nor safety-prover");
    }
    List<Diagnostic> errors = Models.read(source, budget).errors();
    if (!errors.isEmpty()) {
      throw new Refusal(errors);
    }
    return Models.toFrieze(source);
  }
}
