package dev.frieze.automata;

/** Lets a caller stop a construction that takes too long or grows too large. */
@FunctionalInterface
public interface Allowance {
  /**
   * Called often by every construction. It stops the work by throwing an unchecked exception.
   *
   * @param bytes roughly how much the structure being built holds so far
   */
  void permit(long bytes);
}
