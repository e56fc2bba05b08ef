package dev.frieze.symbolic.counters;

import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Gives out names, each once. */
final class Names {
  private final Set<String> taken = new HashSet<>();

  void reserve(String name) {
    taken.add(name);
  }

  /** The words joined by underscores, with a number if that is taken. */
  String fresh(List<String> words) {
    String stem = String.join("_", words).replace("-", "minus").replaceAll("\\[(\\d+)]", "$1");
    String name = stem;
    for (int number = 2; !taken.add(name); number++) {
      name = stem + "_" + number;
    }
    return name;
  }

  String fresh(String word) {
    return fresh(List.of(word));
  }
}
