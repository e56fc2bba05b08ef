package dev.frieze.language.peers;

import dev.frieze.language.text.Diagnostic;
import dev.frieze.language.text.Refusal;
import dev.frieze.language.text.Source;
import java.util.Optional;
import java.util.function.Consumer;

/** A format of another tool, known by the first word of a file. */
public enum PeerFormat {
  SYMMETRY,
  SAFETY;

  public static Optional<PeerFormat> of(Source source) {
    try {
      Tokens tokens = new Tokens(source.text(), SAFETY);
      return tokens.at("model")
          ? Optional.of(SYMMETRY)
          : tokens.at("Initial") ? Optional.of(SAFETY) : Optional.empty();
    } catch (Refusal unclosedComment) {
      return Optional.empty();
    }
  }

  public PeerFile parse(Source source, Consumer<Diagnostic> warnings) {
    String name =
        source
            .name()
            .replaceFirst("^.*[/\\\\]", "")
            .replaceFirst("(?<=.)\\.[^.]*$", "")
            .replaceAll("[`\\p{Cntrl}]", "_");
    Tokens tokens = new Tokens(source.text(), this);
    PeerFile file =
        this == SYMMETRY
            ? new SymmetryParser(tokens, warnings).file(name)
            : new SafetyParser(tokens).file(name);
    tokens.expectEnd();
    return file;
  }
}
