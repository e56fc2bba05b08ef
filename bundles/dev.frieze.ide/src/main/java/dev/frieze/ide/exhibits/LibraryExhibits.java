package dev.frieze.ide.exhibits;

import dev.frieze.analysis.Analysis;
import dev.frieze.model.Alphabet;
import dev.frieze.model.Budget;
import dev.frieze.model.Claim;
import dev.frieze.model.Pattern;
import dev.frieze.model.Symmetry;
import dev.frieze.model.process.ProcessSymmetry;
import java.util.List;
import java.util.Optional;

/** Draws the symmetry claims whose patterns the text does not write out. */
final class LibraryExhibits {
  private static final String GENERATORS =
      "full is every permutation: swap, drawn here, and rotation generate it.";

  private LibraryExhibits() {}

  static Showing of(Claim claim, Analysis analysis, Alphabet letters, Budget budget) {
    String title = claim.name();
    Claim drawn = generator(claim);
    Optional<Exhibit> mirror =
        claim instanceof Symmetry symmetry
            ? Reflection.of(title, symmetry.pattern(), letters, budget)
                .map(it -> Exhibit.of(title, it, letters))
            : Optional.empty();
    return mirror
        .or(() -> analysis.transducer(drawn, budget).map(it -> Exhibit.of(title, it, letters)))
        .map(
            exhibit ->
                Showing.of(
                    exhibit, drawn.equals(claim) ? List.of() : List.of(GENERATORS), claim.range()))
        .orElse(
            Showing.inWords(
                title, "There is no drawing: it is not one finite transducer.", claim.range()));
  }

  /** The claim, with {@code swap} for {@code full}. */
  private static Claim generator(Claim claim) {
    if (claim instanceof ProcessSymmetry it) {
      return new ProcessSymmetry(
          it.name(), generator(it.pattern()), it.families(), it.perAction(), it.range());
    }
    Symmetry it = (Symmetry) claim;
    return new Symmetry(it.name(), generator(it.pattern()), it.perAction(), it.range());
  }

  private static Pattern generator(Pattern pattern) {
    if (pattern instanceof Pattern.Fixing fixing) {
      return generator(fixing.pattern()).fixing(fixing.positions());
    }
    return pattern instanceof Pattern.Permutation moved && moved.shape() == Pattern.Shape.FULL
        ? new Pattern.Permutation(Pattern.Shape.SWAP, moved.block())
        : pattern;
  }
}
