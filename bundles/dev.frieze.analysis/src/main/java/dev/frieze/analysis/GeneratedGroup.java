package dev.frieze.analysis;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;

/**
 * What a set of independent patterns generates.
 *
 * @param name absent where the group has none
 */
public record GeneratedGroup(Optional<String> name, List<Orders> instances) implements Evidence {
  /** On the words of one length that take part in a step: the group's order, and the true one. */
  public record Orders(int length, int words, BigInteger generated, BigInteger actual) {}
}
