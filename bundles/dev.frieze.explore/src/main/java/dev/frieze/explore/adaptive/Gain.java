package dev.frieze.explore.adaptive;

import dev.frieze.explore.canon.Anatomy;
import dev.frieze.explore.canon.Canon;
import dev.frieze.model.Permutation;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** Estimates how many orbits of some group the states in a store fall into. */
final class Gain {
  private static final int SAMPLE = 24;

  private final Anatomy anatomy;
  private final Canon rival;
  private final Random random = new Random(0);

  Gain(Anatomy anatomy, Canon rival) {
    this.anatomy = anatomy;
    this.rival = rival;
  }

  /** Entries of one chain may overlap, so only the coarsest of each counts. */
  double orbits(AnnotatedStore store) {
    int sample = Math.min(SAMPLE, store.chains());
    double sum = 0;
    for (int i = 0; i < sample; i++) {
      sum += orbits(store.coarsestOf((int) ((2L * i + 1) * store.chains() / (2L * sample))));
    }
    return sum / Math.max(1, sample) * store.chains();
  }

  /** A random one of the states is in an orbit with a chance that goes by the orbit's size. */
  private double orbits(Entry entry) {
    int[] state = anatomy.packing().unpack(entry.words);
    int[] images = IntStream.range(0, entry.annotation.partition.points()).toArray();
    for (List<Integer> cell : entry.annotation.partition.classes()) {
      List<Integer> shuffled = new ArrayList<>(cell);
      Collections.shuffle(shuffled, random);
      IntStream.range(0, cell.size()).forEach(i -> images[cell.get(i)] = shuffled.get(i));
    }
    BigInteger orbit = rival.orbitSize(anatomy.rename(new Permutation(images), state));
    return entry.annotation.canon.orbitSize(state).divide(orbit).max(BigInteger.ONE).doubleValue();
  }
}
