package dev.frieze.symmetry.groups;

/** An edge as one of its ends sees it, in a long: the other end, and its label and direction. */
final class Arc {
  private Arc() {}

  static long of(int neighbour, int kind) {
    return (long) neighbour << Integer.SIZE | kind;
  }

  static int neighbour(long arc) {
    return (int) (arc >>> Integer.SIZE);
  }

  /** The same kind of arc, to another vertex. */
  static long to(int neighbour, long arc) {
    return of(neighbour, (int) arc);
  }

  /** A positive number for each kind, such that different sums of them seldom agree. */
  static long weight(long arc) {
    long mixed = ((int) arc + 1L) * 0x9E3779B97F4A7C15L;
    return (((mixed ^ (mixed >>> 29)) * 0xBF58476D1CE4E5B9L) >>> 28) + 1;
  }
}
