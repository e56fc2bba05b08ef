package dev.frieze.model;

/**
 * The claim that a proof, written in the model, proves an invariant.
 *
 * @param invariant its name
 * @param letters those that the proof is spelled in
 */
public record Certificate(
    String name, String invariant, Proof proof, Alphabet letters, SourceRange range)
    implements Claim {
  @Override
  public Kind kind() {
    return Kind.CERTIFICATE;
  }
}
