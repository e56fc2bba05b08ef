package dev.frieze.symmetry;

import dev.frieze.model.Pattern;
import java.util.List;
import java.util.Set;

/**
 * One of the plain patterns that a pattern applies in turn.
 *
 * @param pattern neither a chain nor a fixing
 * @param fixed how many positions it leaves alone
 */
record Link(Pattern pattern, int fixed) {
  static List<Link> of(Pattern pattern) {
    if (pattern instanceof Pattern.Chain chain) {
      return chain.patterns().stream().flatMap(part -> of(part).stream()).toList();
    }
    if (pattern instanceof Pattern.Fixing fixing) {
      return of(fixing.pattern()).stream()
          .map(link -> new Link(link.pattern, link.fixed + fixing.positions()))
          .toList();
    }
    return List.of(new Link(pattern, 0));
  }

  Pattern toPattern() {
    return pattern.fixing(fixed);
  }

  boolean is(Pattern.Shape shape) {
    return pattern instanceof Pattern.Permutation permutation && permutation.shape() == shape;
  }

  /** Whether a finite transducer can do its work. */
  boolean isRegular() {
    return !(pattern instanceof Pattern.Stacked
        || is(Pattern.Shape.REFLECTION)
        || is(Pattern.Shape.FULL));
  }

  /** Whether it permutes all words of each length, whatever the system. */
  boolean isBijection() {
    return pattern instanceof Pattern.Permutation
        || (pattern instanceof Pattern.Renaming renaming
            && Set.copyOf(renaming.images()).size() == renaming.images().size());
  }
}
