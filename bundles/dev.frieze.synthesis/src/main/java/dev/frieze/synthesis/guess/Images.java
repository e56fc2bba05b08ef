package dev.frieze.synthesis.guess;

import dev.frieze.automata.Allowance;
import dev.frieze.automata.Automaton;
import dev.frieze.automata.Machine;
import dev.frieze.automata.Pairs;
import dev.frieze.automata.Samples;
import dev.frieze.automata.Transducer;
import dev.frieze.automata.Word;
import dev.frieze.model.Condition;
import dev.frieze.synthesis.goal.Candidates;
import dev.frieze.synthesis.goal.Counterexample;
import dev.frieze.synthesis.goal.PositionColouring;
import dev.frieze.synthesis.goal.Problem;
import dev.frieze.synthesis.sat.Formula;
import dev.frieze.synthesis.sat.OpenWord;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * Variables for the images of sample words, and what the goal asks of them. They know no
 * transducer. One constraint here rules out every bad choice of images, where a conflict names only
 * one.
 */
public final class Images {
  /** A known word, and the image that the solver gives it. */
  public record Sample(Word word, OpenWord image) {}

  /** Told of each new pair of words that the pattern must relate. */
  @FunctionalInterface
  public interface Listener {
    Listener NONE = (input, output, options) -> {};

    /** The options are the words of pairs that the two may spell, as a deterministic automaton. */
    void relate(OpenWord input, OpenWord output, Automaton options);
  }

  /** Positions are coloured up to this length; the clauses grow with its fourth power. */
  private static final int LONGEST_COLOURED = 12;

  /** How many of the shortest valid words are samples from the start. */
  private static final int SEEDS = 40;

  private static final int LONGEST_SEED = 7;

  private final Candidates candidates;
  private final Problem problem;
  private final Formula formula;
  private final Allowance allowance;
  private final Listener listener;
  private final IntFunction<int[][]> permutationOfLength;
  private final Map<Word, Sample> samples = new HashMap<>();
  private final Map<Integer, int[][]> permutations = new HashMap<>();

  /**
   * Begins with no samples.
   *
   * @param permutationOfLength for a length, the literals that say where each position goes
   */
  public Images(
      Candidates candidates,
      Formula formula,
      IntFunction<int[][]> permutationOfLength,
      Listener listener,
      Allowance allowance) {
    this.candidates = candidates;
    this.problem = candidates.problem();
    this.formula = formula;
    this.permutationOfLength = permutationOfLength;
    this.listener = listener;
    this.allowance = allowance;
  }

  /** Demands that a valid word have an image. */
  public Sample of(Word word) {
    return samples.computeIfAbsent(word, unused -> sample(word, candidates.images(word)));
  }

  /** Demands that a valid word be an image. */
  private void onto(Word word) {
    Automaton sources = candidates.sources(word);
    add(open(sources, word), fixed(word), beside(word, sources).inverse(allowance));
  }

  /** Demands that the pattern accept a word of pairs. */
  public Sample force(Word pair) {
    formula.clause(
        candidates.images(pair.input()).accepts(pair.output()) ? Formula.TRUE : Formula.FALSE);
    return problem.requires(Condition.FUNCTION)
        ? of(pair.input())
        : sample(pair.input(), Automaton.of(pair.output()));
  }

  /**
   * Demands what a counterexample shows of images. False if it speaks only of the candidate as a
   * whole. The words of a conflict must then have images.
   */
  boolean learn(Counterexample counterexample) {
    if (counterexample instanceof Counterexample.Domain domain) {
      of(domain.word());
    } else if (counterexample instanceof Counterexample.Range range) {
      onto(range.word());
    } else if (counterexample instanceof Counterexample.Conflict conflict) {
      generalise(conflict);
    } else if (counterexample instanceof Counterexample.Known known) {
      avoid(known);
    } else {
      return false;
    }
    return true;
  }

  /** Demands what a conflict shows for all images of its words. */
  private void generalise(Counterexample.Conflict conflict) {
    List<Word> pairs = conflict.pairs();
    pairs.forEach(pair -> of(pair.input()));
    if (pairs.size() == 2) {
      Sample one = of(pairs.get(0).input());
      Sample other = of(pairs.get(1).input());
      keepStep(one, other);
      if (pairs.get(0).output().equals(pairs.get(1).output())) {
        keepApart(one, other);
      }
    }
  }

  /** Demands that some of these words have another image. */
  private void avoid(Counterexample.Known known) {
    IntList differences = new IntArrayList();
    for (Word pair : known.pairs()) {
      OpenWord image = of(pair.input()).image();
      for (int i = 0; i < pair.length(); i++) {
        differences.add(-image.has(i, Pairs.output(pair.at(i))));
      }
    }
    formula.clause(differences.toIntArray());
  }

  /** The shortest words would be counterexamples soon anyway, and they tell the solver most. */
  void seed() {
    int left = SEEDS;
    for (int length = 0; length <= LONGEST_SEED; length++) {
      List<Word> words = Samples.ofLength(problem.structure().valid(), length, left + 1, allowance);
      left -= words.size();
      if (left < 0) {
        return;
      }
      relateAll(words.stream().map(this::of).toList());
    }
  }

  /** Demands all that the goal asks of each two samples of one length. */
  public void relateAll(List<Sample> related) {
    for (Sample one : related) {
      for (Sample other : related) {
        keepStep(one, other);
        if (one.word().compareTo(other.word()) < 0) {
          keepApart(one, other);
        }
      }
    }
  }

  /** The literals that say where each position of a length goes. */
  int[][] permutation(int length) {
    return permutations.computeIfAbsent(
        length,
        unused -> {
          int[][] moves = permutationOfLength.apply(length);
          if (problem.requires(Condition.TOTAL) && length <= LONGEST_COLOURED) {
            keepColours(moves);
          }
          return moves;
        });
  }

  private void keepStep(Sample from, Sample to) {
    Transducer steps = problem.structure().steps();
    if (problem.requires(Condition.HOMOMORPHISM) && steps.relates(from.word(), to.word())) {
      from.image().relate(steps, to.image(), formula, allowance);
    }
  }

  /** A permutation of positions keeps words apart by itself. */
  private void keepApart(Sample one, Sample other) {
    if (problem.requires(Condition.INJECTIVE)
        && !problem.requires(Condition.PERMUTATION)
        && !one.word().equals(other.word())) {
      one.image().differFrom(other.image(), formula);
    }
  }

  private void keepColours(int[][] moves) {
    int length = moves.length;
    long[][] colours = PositionColouring.of(problem, length, allowance);
    for (int from = 0; from < length; from++) {
      for (int to = 0; to < length; to++) {
        for (int other = 0; other < length; other++) {
          long colour = colours[from][other];
          long[] there = colours[to];
          int[] destinations = moves[other];
          int itself = other == from ? to : -1;
          formula.implies(
              moves[from][to],
              IntStream.range(0, length)
                  .filter(j -> there[j] == colour && (itself < 0 || j == itself))
                  .map(j -> destinations[j])
                  .toArray());
        }
      }
    }
  }

  private Sample sample(Word word, Automaton options) {
    OpenWord image = open(options, word);
    add(fixed(word), image, beside(word, options));
    return new Sample(word, image);
  }

  /** Relates a word to each of some others of its length. */
  private Transducer beside(Word word, Automaton others) {
    return new Transducer(
        Machine.of(
                Machine.tuples(others.starts(), new int[1]),
                state -> state[1] == word.length(),
                (state, moves) ->
                    others.forEachEdge(
                        state[0],
                        (letter, to) ->
                            moves.add(Pairs.of(word.at(state[1]), letter), to, state[1] + 1)))
            .build(allowance));
  }

  private OpenWord fixed(Word word) {
    return OpenWord.fixed(word, problem.letters());
  }

  /** The other side of a pair with a known word: one of some options. */
  private OpenWord open(Automaton options, Word known) {
    OpenWord word = OpenWord.among(options, known.length(), problem.letters(), formula, allowance);
    if (problem.requires(Condition.COUNTS) && !problem.requires(Condition.PERMUTATION)) {
      Arrays.stream(known.toArray())
          .distinct()
          .forEach(letter -> word.keepIn(asOftenAs(known, letter), formula, allowance));
    }
    return word;
  }

  private Automaton asOftenAs(Word known, int letter) {
    long count = Arrays.stream(known.toArray()).filter(other -> other == letter).count();
    return Machine.of(
            List.of(new int[1]),
            seen -> seen[0] == count,
            (seen, moves) -> {
              for (int other = 0; other < problem.letters() && seen[0] <= count; other++) {
                moves.add(other, other == letter ? seen[0] + 1 : seen[0]);
              }
            })
        .build(allowance);
  }

  private void add(OpenWord input, OpenWord output, Transducer options) {
    if (problem.requires(Condition.PERMUTATION)) {
      int[][] moves = permutation(input.length());
      for (int from = 0; from < moves.length; from++) {
        for (int letter : input.options(from)) {
          for (int to = 0; to < moves.length; to++) {
            formula.clause(-moves[from][to], -input.has(from, letter), output.has(to, letter));
          }
        }
      }
    }
    listener.relate(input, output, options.pairs());
  }
}
