package dev.frieze.model;

import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** A checked system, of words or of processes, and what its text claims. */
public interface Model {
  String name();

  /** In the order of the text. */
  List<Claim> claims();

  /** Where the text names the system. */
  SourceRange range();

  /** The claims of one kind. */
  default <C extends Claim> List<C> claims(Class<C> kind) {
    return Claim.among(claims(), kind);
  }

  /** The name, or else the name and a number, that neither the model nor the given ones have. */
  default String freshName(String wanted, Set<String> others) {
    Set<String> taken = new HashSet<>(others);
    claims().forEach(claim -> taken.add(claim.name()));
    if (this instanceof WordSystem system) {
      system.actions().forEach(action -> taken.add(action.name()));
      system.patterns().forEach(pattern -> taken.add(pattern.name()));
    }
    String name = wanted;
    for (int count = 2; taken.contains(name); count++) {
      name = wanted + count;
    }
    return name;
  }

  /** The goals or, where the text has none, that of a plain symmetry. */
  default List<Goal> goals() {
    List<Goal> written = claims(Goal.class);
    return written.isEmpty() ? List.of(Goal.symmetry("Found", range())) : written;
  }
}
