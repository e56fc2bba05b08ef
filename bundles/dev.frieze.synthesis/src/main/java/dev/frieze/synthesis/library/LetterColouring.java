package dev.frieze.synthesis.library;

import dev.frieze.automata.Automaton;
import dev.frieze.automata.Languages;
import dev.frieze.automata.Pairs;
import dev.frieze.automata.Transducer;
import dev.frieze.model.Budget;
import dev.frieze.model.Condition;
import dev.frieze.model.Exhausted;
import dev.frieze.synthesis.goal.Problem;
import it.unimi.dsi.fastutil.HashCommon;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * Colours each letter by how often the short ends of valid words and of steps, after a prefix,
 * read, write and copy it. A symmetry that permutes those positions and renames their letters keeps
 * the colours.
 */
final class LetterColouring {
  private static final int LONGEST = 3;

  /** Words that take more than this to count are left out. */
  private static final long MOST_BYTES = 4L << 20;

  private LetterColouring() {}

  static long[] of(Problem problem, int fixed, Budget budget) {
    List<Transducer> relations =
        new ArrayList<>(List.of(Transducer.identity(problem.structure().valid(), budget)));
    if (problem.requires(Condition.HOMOMORPHISM)) {
      relations.add(problem.structure().steps());
    }
    Budget small = budget.withMemory(MOST_BYTES);
    long[] colours = new long[problem.letters()];
    for (Transducer relation : relations) {
      Automaton suffixes = Languages.suffixes(relation.pairs(), fixed).build(budget);
      for (int length = 1; length <= LONGEST && !areDistinct(colours); length++) {
        int letters = length;
        Arrays.setAll(colours, letter -> HashCommon.murmurHash3(colours[letter] + 1));
        Exhausted.orEmpty(
                () -> Optional.of(Languages.ofLength(suffixes, letters, small).minimal(small)))
            .ifPresent(layers -> count(layers, colours));
      }
      refine(colours, suffixes.symbols(), budget);
    }
    return colours;
  }

  static boolean areDistinct(long[] colours) {
    return distinct(colours) == colours.length;
  }

  private static int distinct(long[] colours) {
    return new LongOpenHashSet(colours).size();
  }

  /**
   * Colour refinement on the graph of letter pairs. It tells the states of a long program apart.
   */
  private static void refine(long[] colours, int[] pairs, Budget budget) {
    for (int before = 0; before < distinct(colours); ) {
      budget.check();
      before = distinct(colours);
      long[] hashes =
          Arrays.stream(colours).map(colour -> HashCommon.murmurHash3(colour + 1)).toArray();
      System.arraycopy(hashes, 0, colours, 0, colours.length);
      for (int pair : pairs) {
        colours[Pairs.input(pair)] += HashCommon.murmurHash3(hashes[Pairs.output(pair)] + 1);
        colours[Pairs.output(pair)] += HashCommon.murmurHash3(hashes[Pairs.input(pair)] + 2);
      }
    }
  }

  /** Adds, for each edge, the number of words through it. The states come in the order of depth. */
  private static void count(Automaton layers, long[] colours) {
    long[] before = new long[layers.states()];
    long[] after = new long[layers.states()];
    for (int state = layers.states() - 1; state >= 0; state--) {
      int from = state;
      after[from] = layers.accepts(from) ? 1 : 0;
      layers.forEachEdge(from, (pair, to) -> after[from] += after[to]);
    }
    for (int state = 0; state < layers.states(); state++) {
      long paths = state == 0 ? 1 : before[state];

      layers.forEachEdge(
          state,
          (pair, to) -> {
            before[to] += paths;
            colours[Pairs.input(pair)] +=
                paths * after[to] * HashCommon.murmurHash3(Pairs.copies(pair) ? 1L : 2L);
            colours[Pairs.output(pair)] += paths * after[to] * HashCommon.murmurHash3(3L);
          });
    }
  }
}
