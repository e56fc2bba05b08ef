package dev.frieze.symbolic.bdd;

import java.util.ArrayList;
import java.util.List;

/**
 * A growing union of sets, held in small parts. As one diagram it could be far larger than its
 * share of the states that are asked about.
 */
public final class Union {
  private static final int PART = 1000;

  private final Diagrams diagrams;
  private final List<Bdd> parts = new ArrayList<>();

  public Union(Diagrams diagrams) {
    this.diagrams = diagrams;
  }

  public void add(Bdd set) {
    if (set.isEmpty()) {
      return;
    }
    int last = parts.size() - 1;
    if (last >= 0 && parts.get(last).nodes() < PART) {
      parts.set(last, parts.get(last).or(set).keep()).drop();
    } else {
      parts.add(set.keep());
    }
  }

  /** Those of some states that are in no set. */
  public Bdd outside(Bdd states) {
    return diagrams.scoped(() -> parts.stream().reduce(states, Bdd::minus));
  }

  /** Those that are in one. */
  public Bdd among(Bdd states) {
    return diagrams.scoped(() -> diagrams.any(parts.stream().map(states::and).toList()));
  }
}
