package dev.frieze.analysis;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * How many of each engine's answers were held against the naive checker, and how many it left open.
 */
final class Score {
  /** Counters refuse most generated models, and most have no proof for all sizes. */
  private static final int MOST_OPEN_FOR_EACH_COMPARED = 8;

  private final Map<String, Integer> compared = new TreeMap<>();
  private final Map<String, Integer> open = new TreeMap<>();
  private int models;

  void model() {
    models++;
  }

  void compared(String engine) {
    compared.merge(engine, 1, Integer::sum);
  }

  /** The naive checker has an answer, and the engine has none. */
  void open(String engine) {
    open.merge(engine, 1, Integer::sum);
    compared.putIfAbsent(engine, 0);
  }

  /** The engines that answer unknown on nearly everything. */
  List<String> shy() {
    return open.keySet().stream()
        .filter(engine -> open.get(engine) > MOST_OPEN_FOR_EACH_COMPARED * compared.get(engine))
        .toList();
  }

  @Override
  public String toString() {
    return compared.keySet().stream()
        .map(
            engine ->
                "%-28s %8d compared %8d unknown%n"
                    .formatted(engine, compared.get(engine), open.getOrDefault(engine, 0)))
        .collect(
            joining(
                "",
                "%d models, %d comparisons%n"
                    .formatted(models, compared.values().stream().mapToInt(count -> count).sum()),
                ""));
  }
}
