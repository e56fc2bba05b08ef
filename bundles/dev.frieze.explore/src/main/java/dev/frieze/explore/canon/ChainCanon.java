package dev.frieze.explore.canon;

import dev.frieze.model.Budget;
import dev.frieze.symmetry.groups.Level;
import dev.frieze.symmetry.groups.PermutationGroup;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import java.util.Arrays;
import java.util.List;

/**
 * For any group: goes down a stabiliser chain, and at each level chooses among the points of least
 * colour which one the base point shall stand for.
 */
final class ChainCanon extends TreeCanon {
  private final Plan plan;

  /** At each depth, the point that each point of the representative stands for so far. */
  private final int[][] sources;

  private final int[] images;
  private final LongOpenHashSet distinct = new LongOpenHashSet();

  /** What the canons of one group share. */
  static final class Plan {
    private final Anatomy anatomy;
    private final PermutationGroup group;

    private final int[][] orbits;
    private final int[][][] transversals;
    private final int[] edges;

    Plan(Anatomy anatomy, PermutationGroup group, Budget budget) {
      this.anatomy = anatomy;
      this.group = group;

      List<Level> chain = group.chain();
      orbits = new int[chain.size()][];
      transversals = new int[chain.size()][][];
      long bytes = 0;
      for (int depth = 0; depth < chain.size(); depth++) {
        Level level = chain.get(depth);
        orbits[depth] = level.orbit().stream().mapToInt(point -> point).toArray();
        budget.permit(bytes += 4L * orbits[depth].length * anatomy.nobody);
        transversals[depth] =
            level.transversal().stream().map(anatomy::images).toArray(int[][]::new);
      }
      edges = Orbitals.sparse(anatomy.group(), budget);
    }
  }

  ChainCanon(Plan plan, boolean mirrorsMoves, Budget budget) {
    super(plan.anatomy, plan.group, mirrorsMoves, budget);
    this.plan = plan;
    sources = new int[plan.orbits.length + 1][];
    Arrays.setAll(sources, depth -> anatomy.identity());
    images = anatomy.identity();
  }

  @Override
  int search(int depth) {
    int[] source = sources[depth];
    if (depth == plan.orbits.length) {
      for (int point = 0; point < source.length; point++) {
        images[source[point]] = point;
      }
      return leaf(depth, images);
    }
    long[] colours = colours(depth);
    int[] candidates = least(depth, colours);
    for (int before = 0;
        !allTwins(candidates) && count(colours) > before;
        candidates = least(depth, colours)) {
      before = distinct.size();
      colouring.refine(colours, plan.edges);
    }
    return branch(depth, candidates, candidate -> enter(depth, candidate));
  }

  private void enter(int depth, int candidate) {
    int[] source = sources[depth];
    int place = 0;
    while (source[plan.orbits[depth][place]] != candidate) {
      place++;
    }
    int[] step = plan.transversals[depth][place];
    for (int point = 0; point < step.length; point++) {
      sources[depth + 1][point] = source[step[point]];
    }
  }

  private int[] least(int depth, long[] colours) {
    IntArrayList least = new IntArrayList();
    for (int point : plan.orbits[depth]) {
      int candidate = sources[depth][point];
      if (!least.isEmpty() && colours[candidate] < colours[least.getInt(0)]) {
        least.clear();
      }
      if (least.isEmpty() || colours[candidate] == colours[least.getInt(0)]) {
        least.add(candidate);
      }
    }
    return least.toIntArray();
  }

  private boolean allTwins(int[] points) {
    for (int i = 1; i < points.length; i++) {
      if (!areTwins(points[0], points[i])) {
        return false;
      }
    }
    return true;
  }

  private int count(long[] colours) {
    distinct.clear();
    for (int point = 0; point < anatomy.nobody; point++) {
      distinct.add(colours[point]);
    }
    return distinct.size();
  }
}
