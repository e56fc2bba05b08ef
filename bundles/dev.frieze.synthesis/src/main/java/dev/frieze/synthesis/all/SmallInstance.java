package dev.frieze.synthesis.all;

import dev.frieze.automata.Samples;
import dev.frieze.automata.Transducer;
import dev.frieze.automata.Word;
import dev.frieze.model.Budget;
import dev.frieze.model.Pattern;
import dev.frieze.model.Permutation;
import dev.frieze.symmetry.Library;
import dev.frieze.symmetry.Link;
import dev.frieze.symmetry.groups.Automorphisms;
import dev.frieze.symmetry.groups.Digraph;
import dev.frieze.symmetry.groups.PermutationGroup;
import dev.frieze.synthesis.goal.Problem;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.UnaryOperator;

/** The graph of one length, without the words that take part in no step. */
final class SmallInstance implements PermutedSet {
  private static final int MOST_WORDS = 1500;
  private static final int MOST_STEPS = 32 * MOST_WORDS;
  private static final int SAMPLES = 16;

  private final List<Word> words;
  private final List<Word> steps;
  private final Budget budget;

  private SmallInstance(List<Word> words, List<Word> steps, Budget budget) {
    this.words = words;
    this.steps = steps;
    this.budget = budget;
  }

  /** Nothing if it is too large. */
  static Optional<SmallInstance> of(Problem problem, int length, Budget budget) {
    List<Word> words = Samples.ofLength(problem.movable(), length, MOST_WORDS + 1, budget);
    List<Word> steps =
        Samples.ofLength(problem.structure().steps().pairs(), length, MOST_STEPS + 1, budget);
    return words.size() > MOST_WORDS || steps.size() > MOST_STEPS
        ? Optional.empty()
        : Optional.of(new SmallInstance(words, steps, budget));
  }

  int length() {
    return words.get(0).length();
  }

  @Override
  public int size() {
    return words.size();
  }

  @Override
  public Optional<Permutation> action(Pattern pattern) {
    if (!(Link.of(pattern).get(0).pattern() instanceof Pattern.Written written)) {
      return Optional.of(action(word -> Library.apply(pattern, word)));
    }
    Transducer relation =
        written instanceof Pattern.Regular regular
            ? regular.transducer()
            : ((Pattern.Stacked) written).pushdown().upTo(length(), budget);
    return Optional.of(action(word -> relation.apply(word, budget)));
  }

  Permutation action(UnaryOperator<Word> symmetry) {
    return new Permutation(words.stream().map(symmetry).mapToInt(this::number).toArray());
  }

  PermutationGroup automorphisms() {
    Digraph graph = new Digraph();
    words.forEach(word -> graph.vertex("word"));
    steps.forEach(step -> graph.edge(number(step.input()), number(step.output()), 0));
    return Automorphisms.of(graph, budget);
  }

  /** A few words, the same every time, each beside its image. They tell most permutations apart. */
  List<Word> sample(Permutation permutation) {
    return new Random(1)
        .ints(SAMPLES, 0, size())
        .distinct()
        .mapToObj(i -> Word.zip(words.get(i), words.get(permutation.image(i))))
        .toList();
  }

  private int number(Word word) {
    return Collections.binarySearch(words, word);
  }
}
