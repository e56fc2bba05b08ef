package dev.frieze.explore.sweep;

import dev.frieze.model.process.Storage;

/**
 * A part of a derived measure: the sum of a variable's cells, which is the same for all states that
 * differ only in the order of processes. False is 0, a literal is its place, and none is below all.
 *
 * @param rises whether progress is its rise rather than its fall
 */
public record Tally(Storage variable, boolean rises) {
  long of(int[] codes) {
    long sum = 0;
    int cells = variable.cells();
    for (int cell = variable.base(); cell < variable.base() + cells; cell++) {
      sum += codes[cell];
    }
    sum += cells * (variable.values().least() - variable.reserved());
    return rises ? sum : -sum;
  }

  Measure.Part part() {
    return (cursor, words, from) -> of(cursor.codes());
  }

  /** Such as "Sender.acked", "-retries" or "the sum of Worker.done". */
  public String spell() {
    String name = variable.owner().map(family -> family.name() + ".").orElse("") + variable.name();
    if (variable.indices().isEmpty()) {
      return rises ? name : "-" + name;
    }
    return (rises ? "" : "minus ") + "the sum of " + name;
  }
}
