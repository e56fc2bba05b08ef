package dev.frieze.model;

import dev.frieze.automata.Tuples;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A permutation of the points from 0 up to some count. Immutable. */
public final class Permutation {
  private final int[] images;

  /** The image of each point. */
  public Permutation(int[] images) {
    this.images = images.clone();
  }

  public static Permutation identity(int points) {
    return new Permutation(IntStream.range(0, points).toArray());
  }

  public static Permutation transposition(int points, int one, int other) {
    return new Permutation(
        IntStream.range(0, points)
            .map(point -> point == one ? other : point == other ? one : point)
            .toArray());
  }

  public int points() {
    return images.length;
  }

  public int image(int point) {
    return images[point];
  }

  public int[] images() {
    return images.clone();
  }

  /** The points that are not their own images, in order. */
  public IntStream moved() {
    return IntStream.range(0, images.length).filter(point -> images[point] != point);
  }

  public boolean isIdentity() {
    return moved().findAny().isEmpty();
  }

  /** The next permutation, applied after this one. */
  public Permutation then(Permutation next) {
    int[] both = new int[images.length];
    for (int point = 0; point < both.length; point++) {
      both[point] = next.images[images[point]];
    }
    return new Permutation(both);
  }

  public Permutation inverse() {
    int[] back = new int[images.length];
    for (int point = 0; point < back.length; point++) {
      back[images[point]] = point;
    }
    return new Permutation(back);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Permutation that && Arrays.equals(images, that.images);
  }

  @Override
  public int hashCode() {
    return Tuples.hash(images);
  }

  @Override
  public String toString() {
    return Arrays.toString(images);
  }
}
