package dev.frieze.synthesis.goal;

import dev.frieze.automata.Allowance;
import dev.frieze.automata.Samples;
import dev.frieze.automata.Tuples;
import dev.frieze.automata.Word;
import dev.frieze.model.Condition;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Colour refinement on the instance of one length. An automorphism keeps colours, so a word can map
 * only to the words of its own.
 */
final class WordColouring {
  private static final int STEPS_PER_WORD = 16;

  private final List<Word> words;

  /** A successor is listed as its index, a predecessor as the complement of that. */
  private final List<IntList> neighbours;

  private final int[] colours;
  private final Allowance allowance;

  private WordColouring(List<Word> words, List<Word> steps, boolean counts, Allowance allowance) {
    this.words = words;
    this.allowance = allowance;
    this.neighbours = Stream.<IntList>generate(IntArrayList::new).limit(words.size()).toList();
    for (Word step : steps) {
      int from = Collections.binarySearch(words, step.input());
      int to = Collections.binarySearch(words, step.output());
      neighbours.get(from).add(to);
      neighbours.get(to).add(~from);
    }
    Tuples palette = new Tuples();
    this.colours =
        refine(
            words.stream()
                .mapToInt(word -> counts ? palette.number(word.sorted().toArray()) : 0)
                .toArray());
  }

  /**
   * Nothing where the problem needs no automorphism, or the instance has more than so many words.
   */
  static Optional<WordColouring> of(
      Problem problem, int length, int mostWords, Allowance allowance) {
    if (!problem.requiresBijection() || !problem.requires(Condition.HOMOMORPHISM)) {
      return Optional.empty();
    }
    List<Word> words =
        Samples.ofLength(problem.structure().valid(), length, mostWords + 1, allowance);
    if (words.size() > mostWords) {
      return Optional.empty();
    }
    int mostSteps = STEPS_PER_WORD * mostWords;
    List<Word> steps =
        Samples.ofLength(problem.structure().steps().pairs(), length, mostSteps + 1, allowance);
    return steps.size() > mostSteps
        ? Optional.empty()
        : Optional.of(
            new WordColouring(words, steps, problem.requires(Condition.COUNTS), allowance));
  }

  /** The words that take part in a step. */
  List<Word> active() {
    return IntStream.range(0, words.size())
        .filter(i -> !neighbours.get(i).isEmpty())
        .mapToObj(words::get)
        .toList();
  }

  /** The words of a valid word's colour, in order. */
  List<Word> alike(Word word) {
    int colour = colours[Collections.binarySearch(words, word)];
    return IntStream.range(0, words.size())
        .filter(i -> colours[i] == colour)
        .mapToObj(words::get)
        .toList();
  }

  /**
   * The pairs of words that an automorphism must relate if it maps one word to another; none if it
   * cannot. Two copies of the instance are refined together, with the two words marked alike.
   */
  List<Word> following(Word word, Word image) {
    int size = words.size();
    int[] marked = new int[2 * size];
    Arrays.setAll(marked, i -> colours[i % size]);
    marked[Collections.binarySearch(words, word)] = size;
    marked[size + Collections.binarySearch(words, image)] = size;
    int[] refined = refine(marked);
    List<Word> pairs = new ArrayList<>();
    for (List<Integer> cell :
        IntStream.range(0, 2 * size)
            .boxed()
            .collect(Collectors.groupingBy(i -> refined[i], TreeMap::new, Collectors.toList()))
            .values()) {
      if (2 * cell.stream().filter(i -> i < size).count() != cell.size()) {
        return List.of();
      }
      if (cell.size() == 2) {
        pairs.add(Word.zip(words.get(cell.get(0)), words.get(cell.get(1) - size)));
      }
    }
    return pairs;
  }

  /** Refines a colouring of one or more copies of the instance until it is stable. */
  private int[] refine(int[] initial) {
    int[] current = initial;
    for (int count = 0; ; ) {
      Tuples palette = new Tuples();
      int[] next = new int[current.length];
      for (int node = 0; node < next.length; node++) {
        int copy = node - node % words.size();
        IntList around = neighbours.get(node - copy);
        int[] signature = new int[around.size() + 1];
        for (int i = 0; i < around.size(); i++) {
          int other = around.getInt(i);
          signature[i + 1] = other >= 0 ? current[copy + other] : ~current[copy + ~other];
        }
        Arrays.sort(signature, 1, signature.length);
        signature[0] = current[node];
        next[node] = palette.number(signature);
      }
      allowance.permit(palette.bytes());
      if (palette.size() == count) {
        return next;
      }
      count = palette.size();
      current = next;
    }
  }
}
