package dev.frieze.symmetry.groups;

import dev.frieze.model.Budget;
import dev.frieze.model.Generators;
import dev.frieze.model.Permutation;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;

/** A group that holds every permutation within some blocks, and how it moves the blocks. */
final class Blocks implements Decomposition {
  private final List<List<Integer>> blocks;
  private final int[] blockOf;
  private final List<Permutation> moves;
  private final Decomposition quotient;

  Blocks(Generators generators, Budget budget) {
    blocks = closure(generators, budget);
    blockOf = new int[generators.points()];
    for (int block = 0; block < blocks.size(); block++) {
      for (int point : blocks.get(block)) {
        blockOf[point] = block;
      }
    }
    moves =
        generators.others().stream()
            .map(this::onBlocks)
            .filter(move -> !move.isIdentity())
            .distinct()
            .toList();
    quotient = Decomposition.of(blocks.size(), moves, budget);
  }

  static boolean isTransposition(Permutation permutation) {
    int moved = 0;
    for (int point = 0; point < permutation.points() && moved <= 2; point++) {
      moved += permutation.image(point) == point ? 0 : 1;
    }
    return moved == 2;
  }

  /** The blocks as classes, and others that keep the order within each block. */
  Generators generators() {
    return new Generators(
        blockOf.length,
        blocks.stream().filter(block -> block.size() > 1).toList(),
        moves.stream().map(move -> lift(move, block -> block)).toList());
  }

  @Override
  public BigInteger order() {
    BigInteger order = quotient.order();
    for (List<Integer> block : blocks) {
      order = order.multiply(PermutationGroup.factorial(block.size()));
    }
    return order;
  }

  @Override
  public boolean contains(Permutation permutation) {
    Permutation move = onBlocks(permutation);
    for (int point = 0; point < blockOf.length; point++) {
      if (blockOf[permutation.image(point)] != move.image(blockOf[point])) {
        return false;
      }
    }
    return quotient.contains(move);
  }

  @Override
  public boolean movesInStep(int point) {
    return blocks.get(blockOf[point]).size() == 1 && quotient.movesInStep(blockOf[point]);
  }

  @Override
  public Permutation random(Random random) {
    return lift(
        quotient.random(random),
        block -> {
          List<Integer> shuffled = new ArrayList<>(block);
          Collections.shuffle(shuffled, random);
          return shuffled;
        });
  }

  /** A conjugate of a transposition is one too, so the image of a block is a block. */
  private static List<List<Integer>> closure(Generators generators, Budget budget) {
    DisjointSets sets = new DisjointSets(generators.points());
    Deque<int[]> pairs = new ArrayDeque<>();
    for (List<Integer> members : generators.classes()) {
      members.forEach(member -> pairs.add(new int[] {members.get(0), member}));
    }
    List<Permutation> conjugators = new ArrayList<>();
    for (Permutation other : generators.others()) {
      if (isTransposition(other)) {
        pairs.add(other.moved().toArray());
      } else {
        conjugators.add(other);
      }
    }
    while (!pairs.isEmpty()) {
      budget.check();
      int[] pair = pairs.remove();
      if (sets.join(pair[0], pair[1])) {
        conjugators.forEach(by -> pairs.add(new int[] {by.image(pair[0]), by.image(pair[1])}));
      }
    }
    return sets.sets();
  }

  private Permutation onBlocks(Permutation permutation) {
    int[] images = new int[blocks.size()];
    Arrays.setAll(images, block -> blockOf[permutation.image(blocks.get(block).get(0))]);
    return new Permutation(images);
  }

  private Permutation lift(Permutation move, UnaryOperator<List<Integer>> arrangement) {
    int[] images = new int[blockOf.length];
    for (int block = 0; block < blocks.size(); block++) {
      List<Integer> target = arrangement.apply(blocks.get(move.image(block)));
      for (int i = 0; i < target.size(); i++) {
        images[blocks.get(block).get(i)] = target.get(i);
      }
    }
    return new Permutation(images);
  }
}
