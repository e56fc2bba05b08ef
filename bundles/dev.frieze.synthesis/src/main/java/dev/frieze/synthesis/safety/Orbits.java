package dev.frieze.synthesis.safety;

import dev.frieze.automata.Allowance;
import dev.frieze.automata.Extent;
import dev.frieze.automata.Word;
import dev.frieze.model.Exhausted;
import dev.frieze.model.Pattern;
import dev.frieze.symmetry.Checks;
import dev.frieze.symmetry.Library;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The library's permutations that are verified to keep the steps and the initial words. They map
 * reachable words to reachable words, so what is known of one word is known of its orbit.
 */
final class Orbits {
  private static final int LONGEST_PREFIX = 2;
  private static final int MOST_WORDS = 32;

  /** A pattern that takes more than this to verify is not worth it. */
  private static final long MOST_BYTES = 1L << 20;

  private final List<Pattern> symmetries = new ArrayList<>();

  Orbits(Question question, Allowance allowance) {
    for (int fixed = 0; fixed <= LONGEST_PREFIX && symmetries.isEmpty(); fixed++) {
      for (Pattern.Shape shape :
          List.of(Pattern.Shape.ROTATION, Pattern.Shape.SWAP, Pattern.Shape.REFLECTION)) {
        Pattern pattern = new Pattern.Permutation(shape, 1).fixing(fixed);
        Exhausted.orEmpty(() -> verified(pattern, question, allowance)).ifPresent(symmetries::add);
      }
    }
  }

  /** The first words of a word's orbit, itself first. */
  List<Word> of(Word word) {
    List<Word> orbit = new ArrayList<>(List.of(word));
    for (int i = 0; i < orbit.size(); i++) {
      for (Pattern symmetry : symmetries) {
        Word image = Library.apply(symmetry, orbit.get(i));
        if (orbit.size() < MOST_WORDS && !orbit.contains(image)) {
          orbit.add(image);
        }
      }
    }
    return orbit;
  }

  private static Optional<Pattern> verified(
      Pattern pattern, Question question, Allowance allowance) {
    Checks checks =
        Checks.of(
            pattern,
            question.structure(),
            bytes -> {
              allowance.permit(bytes);
              if (bytes > MOST_BYTES) {
                throw Exhausted.heap();
              }
            });
    return checks.preserves(question.initial())
            && checks.violations(Checks.Check.STEPS, Extent.ANY).isEmpty()
        ? Optional.of(pattern)
        : Optional.empty();
  }
}
