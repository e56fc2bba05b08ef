package dev.frieze.symmetry;

import dev.frieze.automata.Allowance;
import dev.frieze.automata.Transducer;
import dev.frieze.automata.pushdown.Pushdown;
import dev.frieze.model.Pattern;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Chooses the mapping that decides a chain of links. It reads valid words only. */
final class Mappings {
  private Mappings() {}

  /**
   * The exact mapping. There is none where a pushdown meets a second stack, or may be ambiguous.
   */
  static Optional<Mapping> exact(List<Link> links, Structure structure, Allowance allowance) {
    List<Link> stacked =
        links.stream().filter(link -> link.pattern() instanceof Pattern.Stacked).toList();
    if (stacked.isEmpty()) {
      return Optional.of(upTo(0, links, structure, allowance));
    }
    Link middle = stacked.get(0);
    if (!((Pattern.Stacked) middle.pattern()).unambiguous()
        || links.stream().filter(Link::isRegular).count() < links.size() - 1) {
      return Optional.empty();
    }
    int at = links.indexOf(middle);
    Pushdown pushdown = pushdown(middle, structure, allowance);
    for (int i = at - 1; i >= 0; i--) {
      pushdown =
          pushdown.after(
              Library.transducer(links.get(i), structure.letters(), allowance), allowance);
    }
    for (Link link : links.subList(at + 1, links.size())) {
      pushdown = pushdown.then(Library.transducer(link, structure.letters(), allowance), allowance);
    }
    return Optional.of(
        new StackMapping(
            pushdown.after(Transducer.identity(structure.valid(), allowance), allowance)));
  }

  /**
   * A mapping that is exact on the words up to a length, and on all where no link is a pushdown.
   */
  static Mapping upTo(int length, List<Link> links, Structure structure, Allowance allowance) {
    List<Stage> stages = new ArrayList<>();
    for (Link link : links) {
      if (link.pattern() instanceof Pattern.Permutation) {
        stages.add(Library.rearrangement(link));
      } else if (link.pattern() instanceof Pattern.Stacked) {
        stages.add(new Stage.Rewrite(pushdown(link, structure, allowance).upTo(length, allowance)));
      } else {
        stages.add(new Stage.Rewrite(Library.transducer(link, structure.letters(), allowance)));
      }
    }
    boolean bijection = links.stream().allMatch(Link::isBijection);
    if (!bijection) {
      Transducer first = Transducer.identity(structure.valid(), allowance);
      if (stages.get(0) instanceof Stage.Rewrite rewrite) {
        first = first.then(rewrite.transducer(), allowance);
        stages.remove(0);
      }
      stages.add(0, new Stage.Rewrite(first));
    }
    return new Pipeline(stages, structure.letters(), bijection);
  }

  private static Pushdown pushdown(Link link, Structure structure, Allowance allowance) {
    return ((Pattern.Stacked) link.pattern())
        .pushdown()
        .fixing(link.fixed(), structure.letters(), allowance);
  }
}
