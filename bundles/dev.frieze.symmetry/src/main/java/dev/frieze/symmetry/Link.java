package dev.frieze.symmetry;

import dev.frieze.model.Pattern;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * One of the plain patterns that a pattern applies in turn.
 *
 * @param pattern neither a chain nor a fixing
 * @param fixed how many positions it leaves alone
 */
public record Link(Pattern pattern, int fixed) {
  public static List<Link> of(Pattern pattern) {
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

  /** The chains that stand for a pattern: each {@code full} as a swap, a rotation, or nothing. */
  public static List<List<Link>> members(List<Link> links) {
    List<List<Link>> members = new ArrayList<>();
    List<Link> plain = links.stream().filter(link -> !link.is(Pattern.Shape.FULL)).toList();
    if (!plain.isEmpty()) {
      members.add(plain);
    }
    int before = 0;
    for (Link link : links) {
      if (!link.is(Pattern.Shape.FULL)) {
        before++;
        continue;
      }
      for (Pattern.Shape generator : List.of(Pattern.Shape.SWAP, Pattern.Shape.ROTATION)) {
        List<Link> member = new ArrayList<>(plain);
        member.add(
            before,
            new Link(
                new Pattern.Permutation(generator, ((Pattern.Permutation) link.pattern()).block()),
                link.fixed()));
        members.add(member);
      }
    }
    return members;
  }

  public static Pattern chain(List<Link> links) {
    return new Pattern.Chain(links.stream().map(Link::toPattern).toList());
  }

  public Pattern toPattern() {
    return pattern.fixing(fixed);
  }

  public boolean is(Pattern.Shape shape) {
    return pattern instanceof Pattern.Permutation permutation && permutation.shape() == shape;
  }

  boolean isStacked() {
    return pattern instanceof Pattern.Stacked;
  }

  /** Whether a finite transducer can do its work. */
  boolean isRegular() {
    return !(isStacked() || is(Pattern.Shape.REFLECTION) || is(Pattern.Shape.FULL));
  }

  /** Whether it permutes all words of each length, whatever the system. */
  boolean isBijection() {
    return pattern instanceof Pattern.Permutation
        || (pattern instanceof Pattern.Renaming renaming
            && Set.copyOf(renaming.images()).size() == renaming.images().size());
  }
}
