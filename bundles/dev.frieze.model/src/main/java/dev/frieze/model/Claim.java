package dev.frieze.model;

import java.util.List;

/** Something that Frieze is asked to decide or to find. */
public interface Claim {
  Kind kind();

  String name();

  SourceRange range();

  /** The kinds of result. In lower case, these are the names that scripts see. */
  enum Kind {
    SYMMETRY,
    SYNTHESIS,
    INVARIANT,
    PROPERTY,
    DEADLOCK,
    ERROR,
    EXPLORATION,
    SERVICE,
    ANNOTATION,
    CERTIFICATE,
    GROUP
  }

  /** What is asked of a model although no line of it does, such as whether it can deadlock. */
  record Implicit(Kind kind, String name, SourceRange range) implements Claim {}

  /** Those of one kind. */
  static <C extends Claim> List<C> among(List<Claim> claims, Class<C> kind) {
    return claims.stream().filter(kind::isInstance).map(kind::cast).toList();
  }
}
