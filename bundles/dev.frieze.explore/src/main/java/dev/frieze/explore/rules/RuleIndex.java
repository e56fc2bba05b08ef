package dev.frieze.explore.rules;

import dev.frieze.model.process.Bounds;
import dev.frieze.model.process.Expr;
import dev.frieze.model.process.Instance;
import dev.frieze.model.process.Operator;
import dev.frieze.model.process.Rule;
import dev.frieze.model.process.Storage;
import java.io.Serializable;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * Finds the rules that a state may enable without trying them all. Most guards begin like {@code pc
 * == idle}, and such a rule is worth trying only if some cell of that variable has that value.
 */
final class RuleIndex implements Serializable {
  private static final int MOST_CODES = 4096;

  /** A bit for each rule whose guard begins otherwise. */
  private final long[] unkeyed;

  private final Key[] keys;

  /** The cells of a variable and, by code, a bit for each rule that asks for it. */
  private static final class Key implements Serializable {
    final int from;
    final int to;
    final long[][] rules;

    Key(Storage storage, int words) {
      from = storage.base();
      to = from + storage.cells();
      rules = new long[storage.codes()][words];
    }
  }

  RuleIndex(Instance instance) {
    List<Rule> rules = instance.system().rules();
    unkeyed = new long[(rules.size() + Long.SIZE - 1) / Long.SIZE];
    Map<Integer, Key> byVariable = new TreeMap<>();
    for (int rule = 0; rule < rules.size(); rule++) {
      long[] row = unkeyed;
      if (firstConjunct(rules.get(rule).guard()) instanceof Expr.Binary test
          && test.operator() == Operator.EQUAL
          && test.left() instanceof Expr.Read read
          && test.right() instanceof Expr.Constant constant
          && !Bounds.canFail(read, instance)
          && instance.storage(read.variable()).codes() <= MOST_CODES
          && instance.storage(read.variable()).values().contains(constant.value())) {
        Storage storage = instance.storage(read.variable());
        Key key =
            byVariable.computeIfAbsent(
                read.variable().number(), number -> new Key(storage, unkeyed.length));
        row = key.rules[storage.code(constant.value())];
      }
      row[rule / Long.SIZE] |= 1L << rule;
    }
    keys = byVariable.values().toArray(Key[]::new);
  }

  int words() {
    return unkeyed.length;
  }

  /** Sets a bit for each rule that may be enabled, or fail. */
  void candidates(int[] codes, long[] rules) {
    System.arraycopy(unkeyed, 0, rules, 0, rules.length);
    for (Key key : keys) {
      for (int cell = key.from; cell < key.to; cell++) {
        long[] asking = key.rules[codes[cell]];
        for (int word = 0; word < rules.length; word++) {
          rules[word] |= asking[word];
        }
      }
    }
  }

  private static Expr firstConjunct(Expr guard) {
    return guard instanceof Expr.Binary both && both.operator() == Operator.AND
        ? firstConjunct(both.left())
        : guard;
  }
}
