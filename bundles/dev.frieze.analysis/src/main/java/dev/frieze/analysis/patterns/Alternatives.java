package dev.frieze.analysis.patterns;

import dev.frieze.analysis.Prose;
import dev.frieze.model.Pattern;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** The plain patterns that hold, to be named beside a claim that fails. */
final class Alternatives {
  static final List<Integer> PREFIXES = List.of(0, 1, 2);

  /** The strongest first. */
  static final List<Pattern.Shape> SHAPES =
      List.of(
          Pattern.Shape.FULL, Pattern.Shape.ROTATION, Pattern.Shape.SWAP, Pattern.Shape.REFLECTION);

  private Alternatives() {}

  /** Those with the first prefix that has any, if the claim was for one of the permutations. */
  static List<Pattern> to(Pattern claimed, List<Integer> prefixes, Predicate<Pattern> holds) {
    Pattern plain = claimed instanceof Pattern.Fixing fixing ? fixing.pattern() : claimed;
    for (int fixed : plain instanceof Pattern.Permutation ? prefixes : List.<Integer>of()) {
      List<Pattern> holding = new ArrayList<>();
      for (Pattern.Shape shape : SHAPES) {
        Pattern pattern = new Pattern.Permutation(shape, 1).fixing(fixed);
        if (holds.test(pattern)) {
          holding.add(pattern);
          if (shape == Pattern.Shape.FULL) {
            break;
          }
        }
      }
      if (!holding.isEmpty()) {
        return holding;
      }
    }
    return List.of();
  }

  /** "a does hold" or "a and b do hold". */
  static String hold(List<String> names) {
    return Prose.list(names, "and") + (names.size() == 1 ? " does" : " do") + " hold";
  }
}
