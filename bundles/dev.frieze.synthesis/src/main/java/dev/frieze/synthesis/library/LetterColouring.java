package dev.frieze.synthesis.library;

import dev.frieze.automata.Allowance;
import dev.frieze.automata.Automaton;
import dev.frieze.automata.Languages;
import dev.frieze.automata.Pairs;
import dev.frieze.automata.Samples;
import dev.frieze.automata.Transducer;
import dev.frieze.model.Condition;
import dev.frieze.synthesis.goal.Problem;
import it.unimi.dsi.fastutil.HashCommon;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Colours each letter by how often short valid words and short steps read, write and copy it after
 * a prefix. A symmetry that permutes those positions and renames their letters keeps the colours.
 */
final class LetterColouring {
  private static final int LONGEST = 3;

  private LetterColouring() {}

  static long[] of(Problem problem, int fixed, Allowance allowance) {
    List<Transducer> relations =
        new ArrayList<>(List.of(Transducer.identity(problem.structure().valid(), allowance)));
    if (problem.requires(Condition.HOMOMORPHISM)) {
      relations.add(problem.structure().steps());
    }
    long[] colours = new long[problem.letters()];
    for (Transducer relation : relations) {
      for (int length = fixed + 1; length <= fixed + LONGEST; length++) {
        Arrays.setAll(colours, letter -> HashCommon.murmurHash3(colours[letter] + 1));
        count(
            Languages.ofLength(relation.pairs(), length, allowance).minimal(allowance),
            fixed,
            colours);
      }
    }
    return colours;
  }

  /** Adds, for each edge, the number of words through it. The states come in the order of depth. */
  private static void count(Automaton layers, int fixed, long[] colours) {
    long[] before = new long[layers.states()];
    long[] after = new long[layers.states()];
    int[] depths = Samples.depths(layers);
    for (int state = layers.states() - 1; state >= 0; state--) {
      int from = state;
      after[from] = layers.accepts(from) ? 1 : 0;
      layers.forEachEdge(from, (pair, to) -> after[from] += after[to]);
    }
    for (int state = 0; state < layers.states(); state++) {
      long paths = state == 0 ? 1 : before[state];
      long counted = depths[state] < fixed ? 0 : paths;
      layers.forEachEdge(
          state,
          (pair, to) -> {
            before[to] += paths;
            colours[Pairs.input(pair)] +=
                counted * after[to] * HashCommon.murmurHash3(Pairs.copies(pair) ? 1L : 2L);
            colours[Pairs.output(pair)] += counted * after[to] * HashCommon.murmurHash3(3L);
          });
    }
  }
}
