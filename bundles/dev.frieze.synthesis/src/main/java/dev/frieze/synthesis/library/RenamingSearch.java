package dev.frieze.synthesis.library;

import dev.frieze.automata.Allowance;
import dev.frieze.automata.Automaton;
import dev.frieze.automata.Word;
import dev.frieze.model.Pattern;
import dev.frieze.model.Requirement;
import dev.frieze.symmetry.Library;
import dev.frieze.symmetry.Violation;
import dev.frieze.synthesis.goal.Problem;
import dev.frieze.synthesis.sat.Effort;
import dev.frieze.synthesis.sat.Formula;
import dev.frieze.synthesis.sat.OpenWord;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * The renamings that make a symmetry when they follow some permutation of positions. A small loop
 * of guess and refutation finds them, since there are too many to try one by one.
 */
final class RenamingSearch {
  private final Problem problem;
  private final Optional<Pattern> positions;
  private final int fixed;
  private final Allowance allowance;
  private final Formula formula;
  private final int[][] images;

  /**
   * Prepares the search.
   *
   * @param fixed how many positions the renaming leaves alone
   * @param colours of the letters; a letter can only be renamed to one of its own
   */
  RenamingSearch(
      Problem problem,
      Optional<Pattern> positions,
      int fixed,
      long[] colours,
      Effort effort,
      Allowance allowance) {
    this.problem = problem;
    this.positions = positions;
    this.fixed = fixed;
    this.allowance = allowance;
    this.formula = new Formula(effort, allowance);
    allowance.permit((long) Integer.BYTES * colours.length * colours.length);
    this.images = new int[colours.length][colours.length];
    for (int letter = 0; letter < colours.length; letter++) {
      long colour = colours[letter];
      Arrays.setAll(
          images[letter], other -> colours[other] == colour ? formula.variable() : Formula.FALSE);
      formula.exactlyOne(images[letter]);
    }
    formula.permutation(images);
    formula.clause(
        Arrays.stream(problem.movable().symbols())
            .map(letter -> -images[letter][letter])
            .toArray());
    for (Requirement.Instance instance : problem.all(Requirement.Instance.class)) {
      image(instance.input()).keepIn(Automaton.of(instance.output()), formula, allowance);
    }
  }

  /** The next pattern that keeps valid words and steps, as far as the problem asks for that. */
  Optional<Pattern> next(Sieve sieve) {
    while (formula.solve()) {
      List<Integer> chosen = Arrays.stream(images).map(formula::chosen).toList();
      Pattern renaming = new Pattern.Renaming(chosen).fixing(fixed);
      Pattern pattern =
          positions
              .<Pattern>map(first -> new Pattern.Chain(List.of(first, renaming)))
              .orElse(renaming);
      Optional<Violation> violation = sieve.violation(pattern);
      if (violation.isEmpty()) {
        formula.clause(
            IntStream.range(0, images.length)
                .map(letter -> -images[letter][chosen.get(letter)])
                .toArray());
        return Optional.of(pattern);
      }
      Word word = violation.get().word();
      if (violation.get() instanceof Violation.BreaksStep) {
        image(word.input())
            .relate(problem.structure().steps(), image(word.output()), formula, allowance);
      } else {
        image(word).keepIn(problem.structure().valid(), formula, allowance);
      }
    }
    return Optional.empty();
  }

  private OpenWord image(Word word) {
    Word moved = positions.map(pattern -> Library.apply(pattern, word)).orElse(word);
    int[][] literals = new int[word.length()][];
    Arrays.setAll(
        literals, i -> i < fixed ? OpenWord.only(moved.at(i), images.length) : images[moved.at(i)]);
    return new OpenWord(literals);
  }
}
