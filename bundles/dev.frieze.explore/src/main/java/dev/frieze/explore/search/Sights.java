package dev.frieze.explore.search;

import dev.frieze.model.Exhausted;
import dev.frieze.model.Verdict;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * What a search met, each as a way to a state that shows it.
 *
 * @param violations for each observed condition, a state in which it is false
 * @param failure a state in which a move or an observed condition fails
 * @param complete whether every reachable state was expanded
 * @param cause what ran out, if anything did
 */
public record Sights<W>(
    List<Optional<W>> violations,
    Optional<W> deadlock,
    Optional<W> failure,
    boolean complete,
    Optional<Exhausted> cause) {
  public static final int FAILURE = 0;
  public static final int DEADLOCK = 1;

  /** The number of the sight that the first condition is false. The others follow. */
  public static final int CONDITIONS = 2;

  /** From the way to each sight, by its number. */
  public static <W> Sights<W> of(
      int conditions, IntFunction<Optional<W>> way, boolean complete, Optional<Exhausted> cause) {
    return new Sights<>(
        IntStream.range(CONDITIONS, CONDITIONS + conditions).mapToObj(way).toList(),
        way.apply(DEADLOCK),
        way.apply(FAILURE),
        complete,
        cause);
  }

  public <V> Sights<V> map(Function<W, V> lift) {
    return new Sights<>(
        violations.stream().map(way -> way.map(lift)).toList(),
        deadlock.map(lift),
        failure.map(lift),
        complete,
        cause);
  }

  /** Why the search ended early: its budget did, or nothing was left to refute. */
  public Optional<Exhausted> cutShort() {
    return complete || cause.isPresent()
        ? cause
        : Optional.of(new Exhausted(Verdict.Unknown.BOUND, "every invariant is refuted"));
  }
}
