package dev.frieze.diagram;

import java.util.HashSet;
import java.util.Set;
import java.util.stream.LongStream;

/** The squares of a grid that boxes cover, so that asking for room does not visit every box. */
final class Occupancy {
  private static final double SIDE = 6;

  private final Set<Long> covered = new HashSet<>();

  void add(Box box) {
    squares(box).forEach(covered::add);
  }

  boolean isFree(Box box) {
    return squares(box).noneMatch(covered::contains);
  }

  private static LongStream squares(Box box) {
    return span(box.corner().x(), box.end().x())
        .flatMap(x -> span(box.corner().y(), box.end().y()).map(y -> x * 1_000_003 + y));
  }

  private static LongStream span(double from, double to) {
    return LongStream.rangeClosed((long) Math.floor(from / SIDE), (long) Math.floor(to / SIDE));
  }
}
