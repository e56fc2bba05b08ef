package dev.frieze.oracle.process;

import java.util.EnumSet;
import java.util.List;
import java.util.Random;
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
  FAIR_RULES,
  /** {@code define}, in the system and in {@code P}. */
  DEFINITIONS,
  /** Negative ranges, and numbers, truth values and literals that may be {@code none}. */
  RARE_TYPES,
  /** Every operator, {@code if} in terms, and counts and lengths as numbers. */
  ARITHMETIC,
  /** Twins of rules, with the colours or the ways round the ring exchanged. */
  TWINS,
  /** More parameters, defaults that follow {@code n}, and sizes at which there is no instance. */
  PARAMETERS;

  /** Those that tell processes apart. */
  public static final Set<Feature> ASYMMETRIC = Set.of(RINGS, INDEX_TESTS, MEMBERS);

  /** A few or many, since a feature that is everywhere hides what only happens without it. */
  public static Set<Feature> some(Random random) {
    Set<Feature> some = EnumSet.allOf(Feature.class);
    int dropped = 1 + random.nextInt(6);
    some.removeIf(feature -> random.nextInt(10) < dropped);
    some.add(INVARIANTS);
    if (random.nextBoolean()) {
      some.removeAll(ASYMMETRIC);
    }
    if (random.nextBoolean()) {
      some.remove(FAILURES);
    }
    return some;
  }

  /**
   * The usual ones, without some. Three are not usual: they make some models too large for a test
   * without a budget, or leave a size without an instance.
   */
  public static Set<Feature> allBut(Feature... excluded) {
    Set<Feature> all = EnumSet.complementOf(EnumSet.of(RARE_TYPES, ARITHMETIC, PARAMETERS));
    List.of(excluded).forEach(all::remove);
    return all;
  }

  /** All that keep each family fully symmetric, without some more. */
  public static Set<Feature> symmetricBut(Feature... excluded) {
    Set<Feature> all = allBut(excluded);
    all.removeAll(ASYMMETRIC);
    return all;
  }
}
