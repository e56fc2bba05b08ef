package dev.frieze.symbolic.bdd;

import java.util.List;
import java.util.function.BinaryOperator;

/** Folds a list as a balanced tree, which keeps the diagrams on the way small. */
public final class Halves {
  private Halves() {}

  public static <T> T fold(List<T> items, T none, BinaryOperator<T> join) {
    if (items.size() <= 1) {
      return items.isEmpty() ? none : items.get(0);
    }
    int half = items.size() / 2;
    return join.apply(
        fold(items.subList(0, half), none, join),
        fold(items.subList(half, items.size()), none, join));
  }
}
