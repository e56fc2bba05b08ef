package dev.frieze.synthesis.guess;

import dev.frieze.automata.Allowance;
import dev.frieze.automata.Automaton;
import dev.frieze.automata.Pairs;
import dev.frieze.automata.Samples;
import dev.frieze.automata.Transducer;
import dev.frieze.automata.Word;
import dev.frieze.model.Condition;
import dev.frieze.model.Requirement;
import dev.frieze.synthesis.goal.Candidates;
import dev.frieze.synthesis.goal.Counterexample;
import dev.frieze.synthesis.goal.Problem;
import dev.frieze.synthesis.sat.Formula;
import dev.frieze.synthesis.sat.OpenWord;
import java.util.List;
import java.util.Optional;

/** Guesses whole transducers of at most some number of states. */
public final class TransducerGuesser implements Guesser {
  private static final int FEW_OPTIONS = 12;

  private final Problem problem;
  private final Formula formula;
  private final Allowance allowance;
  private final Sketch sketch;
  private final Runs runs;
  private final Images images;
  private final NonTriviality nonTriviality;
  private boolean guessed;

  /** The clique must have no more members than there are states. */
  public TransducerGuesser(
      Candidates candidates,
      List<Word> clique,
      int states,
      Thoroughness thoroughness,
      Formula formula,
      Allowance allowance) {
    this.problem = candidates.problem();
    this.formula = formula;
    this.allowance = allowance;
    this.sketch = new Sketch(formula, states, problem.pairs());
    // Pinning a clique and numbering breadth first both break the symmetry between states, and they
    // exclude each other. A large clique does more.
    boolean pinning = 2 * clique.size() > states;
    this.runs = new Runs(sketch, pinning ? clique : List.of());
    this.nonTriviality = new NonTriviality(sketch, problem.movable(), thoroughness);
    this.images = new Images(candidates, formula, formula::permutation, this::accept, allowance);
    if (!pinning) {
      sketch.numberBreadthFirst();
    }
    if (!problem.all(Requirement.Bounded.class).isEmpty()) {
      sketch.bound(problem::bounds);
    }
    if (problem.requires(Condition.FUNCTION)) {
      Unambiguity.demand(sketch, problem.structure().valid());
    }
    candidates.forced().forEach(images::force);
    if (problem.requires(Condition.TOTAL)) {
      images.seed();
    }
  }

  /** A few options are spelled out, so that their runs share the prefix tree with all others. */
  private void accept(OpenWord input, OpenWord output, Automaton options) {
    List<Word> pairs = Samples.ofLength(options, input.length(), FEW_OPTIONS + 1, allowance);
    if (pairs.size() > FEW_OPTIONS) {
      runs.accept(input, output);
      return;
    }
    int[] chosen = pairs.size() == 1 ? new int[] {Formula.TRUE} : formula.variables(pairs.size());
    formula.clause(chosen);
    for (int option = 0; option < chosen.length; option++) {
      Word pair = pairs.get(option);
      for (int i = 0; i < pair.length(); i++) {
        formula.implies(chosen[option], input.has(i, Pairs.input(pair.at(i))));
        formula.implies(chosen[option], output.has(i, Pairs.output(pair.at(i))));
      }
      runs.accept(pair, chosen[option]);
    }
  }

  @Override
  public Optional<Transducer> next() {
    guessed = formula.solve();
    return guessed ? Optional.of(sketch.solution(allowance)) : Optional.empty();
  }

  @Override
  public void exclude(Counterexample counterexample) {
    if (counterexample instanceof Counterexample.Conflict conflict) {
      exclude(conflict);
    } else if (counterexample instanceof Counterexample.Trivial) {
      nonTriviality.raise();
    } else if (!images.learn(counterexample)) {
      excludeLast();
    }
  }

  private void exclude(Counterexample.Conflict conflict) {
    if (problem.requires(Condition.TOTAL)) {
      images.learn(conflict);
    }
    // A total function accepts only the images that were chosen, so for it the rest would be idle.
    if (!problem.requires(Condition.TOTAL) || !problem.requires(Condition.FUNCTION)) {
      formula.clause(conflict.pairs().stream().mapToInt(pair -> -runs.accepted(pair)).toArray());
    }
  }

  /** The image of a word, which must then have one. */
  OpenWord imageOf(Word word) {
    return images.of(word).image();
  }

  /** Counterexamples from an earlier size come before any guess. */
  void excludeLast() {
    if (guessed) {
      sketch.excludeSolution();
    }
  }
}
