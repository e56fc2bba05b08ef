package dev.frieze.synthesis.guess;

import dev.frieze.automata.Allowance;
import dev.frieze.automata.Automaton;
import dev.frieze.automata.Pairs;
import dev.frieze.automata.Transducer;
import dev.frieze.automata.Word;
import dev.frieze.synthesis.goal.Counterexample;
import dev.frieze.synthesis.sat.Formula;
import dev.frieze.synthesis.sat.OpenWord;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Guesses functions that keep a bounded number of letters and write padding over the rest, together
 * with the erased images that the abstract system reaches.
 */
public final class AbstractionGuesser implements Guesser {
  /** The image of a sample word, and whether the abstract system reaches it. */
  private record Sample(OpenWord image, int reached) {}

  private final int letters;
  private final int padding;
  private final Formula formula;
  private final Allowance allowance;
  private final Sketch sketch;
  private final Runs runs;
  private final Map<Word, Sample> samples = new LinkedHashMap<>();
  private final Map<Word, Integer> abstractWords = new LinkedHashMap<>();

  /** The valid words must come as a deterministic automaton that is not empty. */
  public AbstractionGuesser(
      Automaton valid, int letters, int padding, int states, Formula formula, Allowance allowance) {
    this.letters = letters;
    this.padding = padding;
    this.formula = formula;
    this.allowance = allowance;
    int[] pairs =
        Arrays.stream(valid.symbols())
            .flatMap(letter -> IntStream.of(Pairs.of(letter, letter), Pairs.of(letter, padding)))
            .distinct()
            .sorted()
            .toArray();
    this.sketch = new Sketch(formula, states, pairs);
    this.runs = new Runs(sketch, List.of());
    sketch.numberBreadthFirst();
    sketch.bound(letter -> letter != padding);
    Unambiguity.demand(sketch, valid);
  }

  @Override
  public Optional<Transducer> next() {
    return formula.solve() ? Optional.of(sketch.solution(allowance)) : Optional.empty();
  }

  @Override
  public void exclude(Counterexample counterexample) {
    if (!(counterexample instanceof Counterexample.Spurious run)) {
      reached(((Counterexample.Domain) counterexample).word());
      return;
    }
    formula.clause(reached(run.initial()));
    run.steps().forEach(step -> formula.implies(reached(step.input()), reached(step.output())));
    formula.clause(-reached(run.bad()));
    for (Word word : run.abstractWords()) {
      if (!abstractWords.containsKey(word)) {
        int reached = formula.variable();
        abstractWords.put(word, reached);
        samples.values().forEach(sample -> tie(sample, word, reached));
      }
    }
  }

  /** Whether the image of a word is reached. The word must then have one. */
  private int reached(Word word) {
    return samples.computeIfAbsent(word, this::sample).reached();
  }

  private Sample sample(Word word) {
    int[][] literals = new int[word.length()][];
    for (int i = 0; i < word.length(); i++) {
      literals[i] = OpenWord.only(padding, letters);
      if (word.at(i) != padding) {
        literals[i][word.at(i)] = formula.variable();
        literals[i][padding] = -literals[i][word.at(i)];
      }
    }
    Sample sample = new Sample(new OpenWord(literals), formula.variable());
    runs.accept(OpenWord.fixed(word, letters), sample.image());
    abstractWords.forEach((other, reached) -> tie(sample, other, reached));
    return sample;
  }

  /** If a sample's image erases to an abstract word, then both are reached or neither is. */
  private void tie(Sample sample, Word word, int reached) {
    // For each prefix of the abstract word, whether the image so far erases to it.
    int[] erases = OpenWord.only(0, word.length() + 1);
    for (int i = 0; i < sample.image().length(); i++) {
      int[] next = OpenWord.only(0, erases.length);
      for (int j = 0; j < next.length; j++) {
        int longer = j == 0 ? Formula.FALSE : sample.image().has(i, word.at(j - 1));
        boolean grows = longer != Formula.FALSE && erases[j - 1] != Formula.FALSE;
        next[j] = grows || erases[j] != Formula.FALSE ? formula.variable() : Formula.FALSE;
        formula.clause(-erases[j], -sample.image().has(i, padding), next[j]);
        if (grows) {
          formula.clause(-erases[j - 1], -longer, next[j]);
        }
      }
      erases = next;
    }
    formula.clause(-erases[word.length()], -sample.reached(), reached);
    formula.clause(-erases[word.length()], sample.reached(), -reached);
  }
}
