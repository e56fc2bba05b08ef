package dev.frieze.oracle.process;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;

/** Seeded choices, and the features that one model uses. */
final class Dice {
  private final Random random;
  private final Set<Feature> features;

  Dice(long seed, Set<Feature> features) {
    this.random = new Random(seed * 0x9E3779B97F4A7C15L);
    this.features = Set.copyOf(features);
  }

  int below(int bound) {
    return random.nextInt(bound);
  }

  boolean oneIn(int times) {
    return below(times) == 0;
  }

  boolean allows(Feature feature) {
    return features.contains(feature);
  }

  boolean oneIn(int times, Feature feature) {
    return allows(feature) && oneIn(times);
  }

  <T> T pick(List<T> choices) {
    return choices.get(below(choices.size()));
  }

  String pick(String... choices) {
    return pick(List.of(choices));
  }

  <T> List<T> shuffled(List<T> items) {
    List<T> copy = new ArrayList<>(items);
    Collections.shuffle(copy, random);
    return copy;
  }
}
