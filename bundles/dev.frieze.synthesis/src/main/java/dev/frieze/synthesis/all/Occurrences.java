package dev.frieze.synthesis.all;

import dev.frieze.automata.Automaton;
import dev.frieze.automata.Samples;
import dev.frieze.automata.Word;
import dev.frieze.model.Pattern;
import dev.frieze.model.Permutation;
import dev.frieze.symmetry.Library;
import dev.frieze.symmetry.Link;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * For each position and letter, the set of the words of one length that have that letter there. A
 * pattern of the library permutes these few sets as faithfully as it does the many words.
 */
final class Occurrences implements PermutedSet {
  /** Fingerprints are taken modulo this Mersenne prime. */
  private static final long PRIME = (1L << 61) - 1;

  private final int length;
  private final int letters;

  /** By position and letter, the number of the set; -1 where it is empty. */
  private final int[][] sets;

  private final int size;

  /**
   * A set is known by a fingerprint: the sum, over its words, of the product of a random weight for
   * each letter at its position. A word counts once for each of its runs, whatever the set.
   *
   * @param layers with words of the one length only
   */
  Occurrences(Automaton layers, int length, int letters) {
    this.length = length;
    this.letters = letters;
    long[] weights = new Random(1).longs((long) length * letters, 1, PRIME).toArray();
    int[] depths = Samples.depths(layers);
    long[] after = new long[layers.states()];
    for (int state = layers.states() - 1; state >= 0; state--) {
      int from = state;
      after[from] = layers.accepts(from) ? 1 : 0;
      layers.forEachEdge(
          from,
          (letter, to) ->
              after[from] =
                  (after[from] + times(weights[depths[from] * letters + letter], after[to]))
                      % PRIME);
    }
    long[] before = new long[layers.states()];
    long[] prints = new long[weights.length];
    Arrays.stream(layers.starts()).forEach(start -> before[start] = 1);
    for (int state = 0; state < layers.states(); state++) {
      int from = state;
      layers.forEachEdge(
          from,
          (letter, to) -> {
            int place = depths[from] * letters + letter;
            long through = times(before[from], weights[place]);
            before[to] = (before[to] + through) % PRIME;
            prints[place] = (prints[place] + times(through, after[to])) % PRIME;
          });
    }
    Map<Long, Integer> numbers = new HashMap<>();
    this.sets = new int[length][letters];
    for (int place = 0; place < prints.length; place++) {
      sets[place / letters][place % letters] =
          prints[place] == 0
              ? -1
              : numbers.computeIfAbsent(prints[place], unused -> numbers.size());
    }
    this.size = numbers.size();
  }

  @Override
  public int size() {
    return size;
  }

  /** The pattern must be of the library. */
  @Override
  public Optional<Permutation> action(Pattern pattern) {
    List<Word> renamed =
        IntStream.range(0, letters)
            .mapToObj(letter -> Library.apply(pattern, Word.tabulate(length, i -> letter)))
            .toList();
    int[] images = new int[size];
    Arrays.fill(images, -1);
    Word sources = Library.sources(Link.of(pattern), length);
    for (int to = 0; to < length; to++) {
      int from = sources.at(to);
      for (int letter = 0; letter < letters; letter++) {
        int set = sets[from][letter];
        int image = sets[to][renamed.get(letter).at(to)];
        if ((set < 0) != (image < 0) || (set >= 0 && images[set] >= 0 && images[set] != image)) {
          return Optional.empty();
        }
        if (set >= 0) {
          images[set] = image;
        }
      }
    }
    return Arrays.stream(images).distinct().count() == size
        ? Optional.of(new Permutation(images))
        : Optional.empty();
  }

  private static long times(long one, long other) {
    long low = one * other;
    return ((low & PRIME) + (Math.multiplyHigh(one, other) << 3 | low >>> 61)) % PRIME;
  }
}
