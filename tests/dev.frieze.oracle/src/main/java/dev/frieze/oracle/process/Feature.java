package dev.frieze.oracle.process;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** What a generated model may use. Without any, it is one family with guarded rules on locals. */
public enum Feature {
  /** A second family, {@code Q}. */
  SEVERAL_FAMILIES,
  /** A single process, {@code S}. */
  SINGLE_PROCESSES,
  /** Globals that hold numbers, truth values and literals. */
  GLOBALS,
  /** A global whose range depends on {@code n}. */
  GROWING_RANGES,
  IDS_IN_GLOBALS,
  IDS_IN_LOCALS,
  IDS_IN_ARRAYS,
  IDS_IN_QUEUES,
  ARRAYS_BY_ID,
  /** Arrays whose indices are numbers or literals. */
  ARRAYS,
  CHANNELS,
  CHANNEL_ARRAYS,
  TUPLES,
  EACH,
  RULE_PARAMETERS,
  /** {@code succ} and {@code pred}, which leave only rotations as symmetries. */
  RINGS,
  /** {@code index(p)}, which tells processes apart. */
  INDEX_TESTS,
  /** {@code P[0]} and {@code P[1]}, which do too. */
  MEMBERS,
  /** Without it, no step and no claim can fail. */
  FAILURES,
  INITIAL_CHOICES,
  /** {@code emits}, {@code halt}, {@code progress} and {@code service}. */
  EVENTS,
  INVARIANTS,
  PROPERTIES,
  /** {@code fair E} and {@code fair forall}. */
  FAIRNESS,
  FAIR_RULES;

  public static Set<Feature> allBut(Feature... excluded) {
    Set<Feature> all = EnumSet.allOf(Feature.class);
    List.of(excluded).forEach(all::remove);
    return all;
  }

  /** All that keep each family fully symmetric, without some more. */
  public static Set<Feature> symmetricBut(Feature... excluded) {
    Set<Feature> all = allBut(excluded);
    all.removeAll(List.of(RINGS, INDEX_TESTS, MEMBERS));
    return all;
  }
}
