package dev.frieze.symmetry;

import dev.frieze.automata.Allowance;
import dev.frieze.automata.Automaton;
import dev.frieze.automata.Transducer;
import dev.frieze.automata.pushdown.Pushdown;
import dev.frieze.model.Pattern;
import java.util.ArrayList;
import java.util.List;

/** Chooses the mapping that decides a chain of links. It reads valid words only. */
final class Mappings {
  private Mappings() {}

  /** There is no exact mapping where a pushdown meets a second stack, or may be ambiguous. */
  static boolean isExact(List<Link> links) {
    List<Link> irregular = links.stream().filter(link -> !link.isRegular()).toList();
    return irregular.stream().noneMatch(Link::isStacked)
        || (irregular.size() == 1 && ((Pattern.Stacked) irregular.get(0).pattern()).unambiguous());
  }

  static Mapping exact(List<Link> links, Structure structure, Allowance allowance) {
    int at = links.stream().map(Link::isStacked).toList().indexOf(true);
    if (at < 0) {
      return upTo(0, links, structure, allowance);
    }
    Pushdown pushdown = pushdown(links.get(at), structure, allowance);
    for (int i = at - 1; i >= 0; i--) {
      pushdown =
          pushdown.after(
              Library.transducer(links.get(i), structure.letters(), allowance), allowance);
    }
    for (Link link : links.subList(at + 1, links.size())) {
      pushdown = pushdown.then(Library.transducer(link, structure.letters(), allowance), allowance);
    }
    return new StackMapping(
        pushdown.after(Transducer.identity(structure.valid(), allowance), allowance));
  }

  /**
   * A mapping that is exact on the words up to a length, and on all where no link is a pushdown.
   */
  static Mapping upTo(int length, List<Link> links, Structure structure, Allowance allowance) {
    List<Stage> stages = new ArrayList<>();
    for (Link link : links) {
      if (link.pattern() instanceof Pattern.Permutation) {
        stages.add(Library.rearrangement(link));
      } else if (link.isStacked()) {
        stages.add(new Stage.Rewrite(pushdown(link, structure, allowance).upTo(length, allowance)));
      } else {
        stages.add(new Stage.Rewrite(Library.transducer(link, structure.letters(), allowance)));
      }
    }
    boolean bijection = links.stream().allMatch(Link::isBijection);
    if (!bijection) {
      Automaton valid = structure.valid();
      if (stages.get(0) instanceof Stage.Rewrite first) {
        stages.set(0, new Stage.Rewrite(first.transducer().from(valid, allowance)));
      } else {
        stages.add(0, new Stage.Rewrite(Transducer.identity(valid, allowance)));
      }
    }
    return new Pipeline(stages, structure.letters(), bijection);
  }

  private static Pushdown pushdown(Link link, Structure structure, Allowance allowance) {
    return ((Pattern.Stacked) link.pattern())
        .pushdown()
        .fixing(link.fixed(), structure.letters(), allowance);
  }
}
