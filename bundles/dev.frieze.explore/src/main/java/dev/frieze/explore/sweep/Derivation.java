package dev.frieze.explore.sweep;

import dev.frieze.explore.states.Packing;
import dev.frieze.explore.states.StateSet;
import dev.frieze.model.Budget;
import dev.frieze.model.process.Instance;
import dev.frieze.model.process.Type;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/**
 * Finds a measure for a model that has none, by watching its variables along a random depth-first
 * walk. A good measure spreads the states over many layers and seldom falls. The walk has a fixed
 * seed, and whatever it chooses affects only the cost of a search.
 */
final class Derivation {
  private static final int MOST_STATES = 4000;
  private static final int MOST_STEPS = 40_000;

  /** The walk is cut short when its states have this many cells in all. */
  private static final int MOST_CELLS = 2_000_000;

  private static final int MOST_PARTS = 4;

  /** A regress edge keeps a state for good and costs a sweep, so it weighs more than a state. */
  private static final double REGRESS_WEIGHT = 4;

  /** A further part must lower the cost to this share. */
  private static final double WORTHWHILE = 0.9;

  private final List<int[]> states = new ArrayList<>();
  private final IntList sources = new IntArrayList();
  private final IntList targets = new IntArrayList();

  private Derivation() {}

  /** Nothing if no variable shows progress. */
  static List<Tally> of(Instance instance, Successors successors, Budget budget) {
    Derivation sample = new Derivation();
    sample.walk(instance, successors, budget);
    List<Tally> candidates =
        instance.storages().stream()
            .filter(storage -> !storage.isQueue() && !(storage.type().present() instanceof Type.Id))
            .flatMap(storage -> Stream.of(new Tally(storage, true), new Tally(storage, false)))
            .toList();
    return sample.choose(candidates, budget);
  }

  private void walk(Instance instance, Successors successors, Budget budget) {
    Packing packing = successors.packing();
    StateSet seen = new StateSet(packing.words());
    states.add(packing.unpack(seen.state(seen.add(successors.start(0), 0, 0))));
    IntArrayList stack = IntArrayList.of(0);
    SplittableRandom random = new SplittableRandom(0);
    int most = Math.min(MOST_STATES, MOST_CELLS / (1 + instance.cells()));
    while (!stack.isEmpty() && states.size() < most && sources.size() < MOST_STEPS) {
      budget.check();
      int source = stack.popInt();
      int count = Math.min(most, successors.expand(seen.page(source), seen.offset(source)));
      int below = stack.size();
      for (int i = 0; i < count; i++) {
        int target = seen.add(successors.targets(), i * packing.words(), 0);
        if (target == states.size()) {
          states.add(packing.unpack(seen.state(target)));
          stack.add(below + random.nextInt(stack.size() - below + 1), target);
        }
        sources.add(source);
        targets.add(target);
      }
    }
  }

  /** Adds the best part for as long as that helps. Only the first may fall, as a counter wraps. */
  private List<Tally> choose(List<Tally> candidates, Budget budget) {
    List<Tally> chosen = new ArrayList<>();
    int[] ranks = new int[states.size()];
    while (chosen.size() < MOST_PARTS) {
      double least = WORTHWHILE * cost(ranks);
      Tally best = null;
      for (Tally candidate : candidates) {
        budget.check();
        int[] finer = refine(ranks, candidate);
        double cost = cost(finer);
        if (cost < least && (chosen.isEmpty() || regresses(finer) == regresses(ranks))) {
          least = cost;
          best = candidate;
        }
      }
      if (best == null) {
        break;
      }
      chosen.add(best);
      ranks = refine(ranks, best);
    }
    return chosen;
  }

  /** The place of each state's layer, once a tally breaks the ties. */
  private int[] refine(int[] ranks, Tally tally) {
    long[] keys = states.stream().mapToLong(tally::of).toArray();
    int[] places = places(keys);
    Arrays.setAll(keys, state -> (long) ranks[state] << Integer.SIZE | places[state]);
    return places(keys);
  }

  /** For each key, a number below their count that is ordered as it is. */
  private static int[] places(long[] keys) {
    long[] sorted = keys.clone();
    Arrays.sort(sorted);
    return Arrays.stream(keys).mapToInt(key -> Arrays.binarySearch(sorted, key)).toArray();
  }

  /** Roughly the share of the states that a sweep holds. */
  private double cost(int[] ranks) {
    int[] sizes = new int[ranks.length];
    double squares = 0;
    for (int rank : ranks) {
      squares += 2 * sizes[rank]++ + 1;
    }
    return squares / ranks.length / ranks.length
        + REGRESS_WEIGHT * regresses(ranks) / Math.max(1, sources.size());
  }

  private int regresses(int[] ranks) {
    int count = 0;
    for (int step = 0; step < sources.size(); step++) {
      count += ranks[targets.getInt(step)] < ranks[sources.getInt(step)] ? 1 : 0;
    }
    return count;
  }
}
