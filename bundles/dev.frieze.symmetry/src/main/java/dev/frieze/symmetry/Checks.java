package dev.frieze.symmetry;

import dev.frieze.automata.Allowance;
import dev.frieze.automata.Automaton;
import dev.frieze.automata.Languages;
import dev.frieze.automata.Tracks;
import dev.frieze.automata.Transducer;
import dev.frieze.model.Pattern;
import java.util.List;
import java.util.function.Function;

/** The automata checks of one pattern on one structure. */
public final class Checks {
  /** A length that no witness reaches. */
  static final int ANY_LENGTH = Integer.MAX_VALUE;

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

  /** The checks of a pattern that has no pushdown and no {@code full}. */
  public static Checks of(Pattern pattern, Structure structure, Allowance allowance) {
    return new Checks(
        Mappings.exact(Link.of(pattern), structure, allowance).orElseThrow(), structure, allowance);
  }

  /** A shortest violation of one check, and up to so many in all. */
  public List<Violation> violations(Check check, int most) {
    return violations(check, most, ANY_LENGTH);
  }

  List<Violation> violations(Check check, int most, int longest) {
    if (mapping.isBijection() && check != Check.VALID && check != Check.STEPS) {
      return List.of();
    }
    Automaton valid = upTo(longest, structure.valid());
    Automaton steps = structure.steps().pairs();
    return switch (check) {
      case FUNCTION ->
          each(
              splits(mapping, valid, most),
              split ->
                  new Violation.NotFunction(
                      split.word().input(), split.image().input(), split.image().output()));
      case TOTAL -> each(mapping.unmapped(valid, most, allowance), Violation.NotTotal::new);
      case VALID ->
          each(
              mapping.escapes(valid, structure.valid(), Tracks.ONE, most, allowance),
              lost -> new Violation.LeavesValid(lost.word(), lost.image()));
      case INJECTIVE ->
          each(
              splits(mapping.inverse(allowance), valid, most),
              split ->
                  new Violation.NotInjective(
                      split.image().input(), split.image().output(), split.word().input()));
      case SURJECTIVE ->
          each(
              mapping.inverse(allowance).unmapped(valid, most, allowance),
              Violation.NotSurjective::new);
      case STEPS ->
          each(
              mapping.escapes(upTo(longest, steps), steps, Tracks.TWO, most, allowance),
              lost -> new Violation.BreaksStep(lost.word(), lost.image()));
    };
  }

  /** Whether the valid words of a language map into it. */
  boolean preserves(Automaton words) {
    Automaton valid =
        Languages.intersection(words, structure.valid()).build(allowance).reduced(allowance);
    return mapping.escapes(valid, valid, Tracks.ONE, 1, allowance).isEmpty();
  }

  /** Words with two images: a function takes pairs of equal words to pairs of equal words. */
  private List<Mapping.Escape> splits(Mapping relation, Automaton words, int most) {
    Automaton equal =
        Transducer.identity(Automaton.universal(structure.letters()), allowance).pairs();
    return relation.escapes(
        Transducer.identity(words, allowance).pairs(), equal, Tracks.TWO, most, allowance);
  }

  private Automaton upTo(int longest, Automaton language) {
    return longest == ANY_LENGTH
        ? language
        : Languages.withLength(language, 0, longest).build(allowance);
  }

  private static <T> List<Violation> each(List<T> witnesses, Function<T, Violation> violation) {
    return witnesses.stream().map(violation).toList();
  }
}
