package dev.frieze.model.process;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Locale;

/** A state that a sweep-line search has in memory, with the value of the progress measure in it. */
public record HeldState(State state, List<Long> progress, Role role) {
  /** The value of a part of the measure that cannot be evaluated. It is less than any other. */
  public static final long UNDEFINED = Long.MIN_VALUE;

  /** Why a state is in memory. */
  public enum Role {
    /** It is on the line or ahead of it. */
    LIVE,
    /** A set of the subset construction holds it. */
    TRANSIENT,
    /** It is kept for later sweeps. */
    PERSISTENT;

    public String spell() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /** Such as "3" or "(3, 0)". */
  public static String spell(List<Long> progress) {
    if (progress.isEmpty()) {
      return "constant";
    }
    String parts =
        progress.stream()
            .map(part -> part == UNDEFINED ? "undefined" : part.toString())
            .collect(joining(", "));
    return progress.size() == 1 ? parts : "(" + parts + ")";
  }
}
