package dev.frieze.symmetry.processes;

import dev.frieze.model.process.Type;
import dev.frieze.symmetry.words.Coverage;

/** What is known of a symmetry claim about processes. */
public sealed interface Finding {
  /** How a claim was proved. */
  enum Method {
    TEXT,
    WORDS,
    INSTANCE
  }

  /** Steps map to steps. */
  record Proved(Coverage coverage, Method method) implements Finding {}

  /**
   * A step does not.
   *
   * @param smallest whether the claim is proved for the smaller sizes
   */
  record Refuted(Breach breach, boolean smallest) implements Finding {}

  /** The pattern does not permute the literals of an enumeration. */
  record IllTyped(Type.Enumeration type) implements Finding {}

  /** No method decided it. */
  record Open() implements Finding {}
}
