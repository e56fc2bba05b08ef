package dev.frieze.explore.sweep;

/**
 * Room outside the heap for words that are only ever appended. Where there is no more room, its
 * methods throw {@link Exhausted}.
 */
public interface Scratch extends AutoCloseable {
  /** Adds all the words after those that are there. */
  void append(long[] words);

  /** Fills the array with the words from a position on. */
  void read(long position, long[] into);

  /** Gives the room back. */
  @Override
  void close();
}
