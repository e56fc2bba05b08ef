package dev.frieze.symmetry;

import dev.frieze.automata.Allowance;
import dev.frieze.automata.Automaton;
import dev.frieze.automata.Extent;
import dev.frieze.automata.Languages;
import dev.frieze.automata.Tracks;
import dev.frieze.automata.Transducer;
import dev.frieze.model.Pattern;
import java.util.List;
import java.util.function.Function;

/** The automata checks of one pattern on one structure. */
public final class Checks {
  /** One way in which a pattern can fail, in the order that they are reported. */
  public enum Check {
    FUNCTION,
    TOTAL,
    VALID,
    INJECTIVE,
    SURJECTIVE,
    STEPS
  }

  private final Mapping mapping;
  private final Structure structure;
  private final Allowance allowance;

  Checks(Mapping mapping, Structure structure, Allowance allowance) {
    this.mapping = mapping;
    this.structure = structure;
    this.allowance = allowance;
  }

  /** The checks of a pattern that has an exact mapping, and no {@code full}. */
  public static Checks of(Pattern pattern, Structure structure, Allowance allowance) {
    return new Checks(Mappings.exact(Link.of(pattern), structure, allowance), structure, allowance);
  }

  /** The checks of a transducer that reads valid words only. */
  public static Checks of(Transducer onValid, Structure structure, Allowance allowance) {
    return new Checks(
        new Pipeline(List.of(new Stage.Rewrite(onValid)), structure.letters(), false),
        structure,
        allowance);
  }

  /** Violations of one check, a shortest one first. */
  public List<Violation> violations(Check check, Extent wanted) {
    if (mapping.isBijection() && check != Check.VALID && check != Check.STEPS) {
      return List.of();
    }
    Automaton valid = structure.valid();
    Extent extent = wanted.upTo(structure.longest());
    return switch (check) {
      case FUNCTION ->
          each(
              splits(mapping, valid, extent),
              split ->
                  new Violation.NotFunction(
                      split.word().input(), split.image().input(), split.image().output()));
      case TOTAL -> each(mapping.unmapped(valid, extent, allowance), Violation.NotTotal::new);
      case VALID ->
          each(
              mapping.escapes(valid, valid, Tracks.ONE, extent, allowance),
              lost -> new Violation.LeavesValid(lost.word(), lost.image()));
      case INJECTIVE ->
          each(
              splits(mapping.inverse(allowance), valid, extent),
              split ->
                  new Violation.NotInjective(
                      split.image().input(), split.image().output(), split.word().input()));
      case SURJECTIVE ->
          each(
              mapping.inverse(allowance).unmapped(valid, extent, allowance),
              Violation.NotSurjective::new);
      case STEPS ->
          each(
              structure.escapes(mapping, extent, allowance),
              lost -> new Violation.BreaksStep(lost.word(), lost.image()));
    };
  }

  /** Whether the valid words of a language map into it. */
  public boolean preserves(Automaton words) {
    Automaton valid =
        Languages.intersection(words, structure.valid()).build(allowance).reduced(allowance);
    Extent extent = Extent.SHORTEST.upTo(structure.longest());
    return mapping.escapes(valid, valid, Tracks.ONE, extent, allowance).isEmpty();
  }

  /** Words with two images: a function takes pairs of equal words to pairs of equal words. */
  private List<Mapping.Escape> splits(Mapping relation, Automaton words, Extent extent) {
    Automaton equal =
        Transducer.identity(Automaton.universal(structure.letters()), allowance).pairs();
    return relation.escapes(
        Transducer.identity(words, allowance).pairs(), equal, Tracks.TWO, extent, allowance);
  }

  private static <T> List<Violation> each(List<T> witnesses, Function<T, Violation> violation) {
    return witnesses.stream().map(violation).toList();
  }
}
