package dev.frieze.model;

import java.util.List;

/** A checked system, of words or of processes, and what its text claims. */
public interface Model {
  String name();

  /** In the order of the text. */
  List<Claim> claims();

  /** Where the text names the system. */
  SourceRange range();

  /** The claims of one kind. */
  default <C extends Claim> List<C> claims(Class<C> kind) {
    return claims().stream().filter(kind::isInstance).map(kind::cast).toList();
  }

  /** The goals or, where the text has none, that of a plain symmetry. */
  default List<Goal> goals() {
    List<Goal> written = claims(Goal.class);
    return written.isEmpty() ? List.of(Goal.symmetry("Found", range())) : written;
  }
}
