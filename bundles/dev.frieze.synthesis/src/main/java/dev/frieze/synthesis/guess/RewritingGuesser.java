package dev.frieze.synthesis.guess;

import dev.frieze.automata.Allowance;
import dev.frieze.automata.Automaton;
import dev.frieze.automata.Transducer;
import dev.frieze.synthesis.goal.Candidates;
import dev.frieze.synthesis.goal.Counterexample;
import dev.frieze.synthesis.sat.Formula;
import dev.frieze.synthesis.sat.OpenWord;
import java.util.List;
import java.util.Optional;

/**
 * Guesses the transducer that follows a reflection. The samples and the goal speak of the two
 * together, so the search is no larger than for a transducer alone.
 */
public final class RewritingGuesser implements Guesser {
  /** The variables of the transducer. */
  interface Template {
    /** Demands that it write one word for another. */
    void accept(OpenWord input, OpenWord output);

    Transducer solution(Allowance allowance);

    void excludeSolution();
  }

  private final Formula formula;
  private final Allowance allowance;
  private final Template template;
  private final Images images;
  private boolean guessed;

  private RewritingGuesser(
      Candidates candidates, int fixed, Template template, Formula formula, Allowance allowance) {
    this.formula = formula;
    this.allowance = allowance;
    this.template = template;
    this.images =
        new Images(
            candidates,
            formula,
            formula::permutation,
            (input, output, options) -> template.accept(input.reflected(fixed), output),
            allowance);
    candidates.forced().forEach(images::force);
    images.seed();
  }

  /**
   * Any transducer of so many states. The problem must require a total function.
   *
   * @param fixed how many positions the reflection leaves alone
   */
  public static Guesser ofTransducers(
      Candidates candidates, int fixed, int states, Formula formula, Allowance allowance) {
    Sketch sketch = new Sketch(formula, states, candidates.problem().pairs());
    Runs runs = new Runs(sketch, List.of());
    sketch.numberBreadthFirst();
    Unambiguity.demand(sketch, Automaton.universal(candidates.problem().letters()));
    Template template =
        new Template() {
          @Override
          public void accept(OpenWord input, OpenWord output) {
            runs.accept(input, output);
          }

          @Override
          public Transducer solution(Allowance limit) {
            return sketch.solution(limit);
          }

          @Override
          public void excludeSolution() {
            sketch.excludeSolution();
          }
        };
    return new RewritingGuesser(candidates, fixed, template, formula, allowance);
  }

  /** Renamings that depend on the position alone, by the {@link Seating} of some rank. */
  public static Guesser ofRenamings(
      Candidates candidates, int fixed, int rank, Formula formula, Allowance allowance) {
    Template template = new Seating(rank, candidates.problem().letters(), formula);
    return new RewritingGuesser(candidates, fixed, template, formula, allowance);
  }

  @Override
  public Optional<Transducer> next() {
    guessed = formula.solve();
    return guessed ? Optional.of(template.solution(allowance)) : Optional.empty();
  }

  @Override
  public void exclude(Counterexample counterexample) {
    if (!images.learn(counterexample) && guessed) {
      template.excludeSolution();
    }
  }
}
