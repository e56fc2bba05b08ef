package dev.frieze.synthesis.library;

import dev.frieze.automata.Allowance;
import dev.frieze.automata.Automaton;
import dev.frieze.automata.Inclusion;
import dev.frieze.automata.Pairs;
import dev.frieze.automata.Samples;
import dev.frieze.automata.Transducer;
import dev.frieze.automata.Word;
import dev.frieze.model.Pattern;
import dev.frieze.symmetry.Library;
import dev.frieze.symmetry.Structure;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** The permutations of positions that are worth a try, simplest first. */
public final class Catalogue {
  public static final int LONGEST_BLOCK = 4;
  public static final int LONGEST_PREFIX = 4;

  /**
   * Recognising a pattern builds transducers; they are at most this many times the size of its own.
   */
  private static final int RECOGNISED_FACTOR = 4;

  private Catalogue() {}

  public static List<Pattern> of(Pattern.Shape... shapes) {
    List<Pattern> patterns = new ArrayList<>();
    for (int block = 1; block <= LONGEST_BLOCK; block++) {
      for (int fixed = 0; fixed <= LONGEST_PREFIX; fixed++) {
        for (Pattern.Shape shape : shapes) {
          patterns.add(new Pattern.Permutation(shape, block).fixing(fixed));
        }
      }
    }
    return patterns;
  }

  /**
   * The name of a pattern that the solver found, where the library has one that agrees on valid
   * words.
   */
  public static Optional<Named> recognise(
      Transducer found, Structure structure, Allowance allowance) {
    Automaton pairs = found.from(structure.valid(), allowance).pairs();
    List<Word> samples = Samples.spanning(pairs, allowance);
    List<Pattern> known = new ArrayList<>(of(Pattern.Shape.ROTATION, Pattern.Shape.SWAP));
    for (int fixed = 0; fixed <= LONGEST_PREFIX; fixed++) {
      known.add(renaming(samples, fixed, structure.letters()).fixing(fixed));
    }
    for (Pattern pattern : known) {
      for (Named name : Named.bothWays(pattern)) {
        if (samples.stream().allMatch(pair -> name.relates(pair.input(), pair.output()))
            && agrees(name, pairs, structure, allowance)) {
          return Optional.of(name);
        }
      }
    }
    return Optional.empty();
  }

  /** The only renaming after a prefix that the samples could be part of. */
  private static Pattern renaming(List<Word> samples, int fixed, int letters) {
    List<Integer> images = new ArrayList<>(IntStream.range(0, letters).boxed().toList());
    for (Word sample : samples) {
      for (int i = fixed; i < sample.length(); i++) {
        images.set(Pairs.input(sample.at(i)), Pairs.output(sample.at(i)));
      }
    }
    return new Pattern.Renaming(images);
  }

  private static boolean agrees(
      Named name, Automaton pairs, Structure structure, Allowance allowance) {
    Pattern pattern = name.pattern();
    if (Math.pow(structure.letters(), 2.0 * Library.block(pattern))
            > 1024.0 + RECOGNISED_FACTOR * pairs.states()
        && Library.block(pattern) > 1) {
      return false;
    }
    Transducer whole = Library.transducer(pattern, structure.letters(), allowance).orElseThrow();
    Automaton named = name.orient(whole, allowance).from(structure.valid(), allowance).pairs();
    return Inclusion.witness(pairs.machine(), named, allowance).isEmpty()
        && Inclusion.witness(named.machine(), pairs, allowance).isEmpty();
  }
}
