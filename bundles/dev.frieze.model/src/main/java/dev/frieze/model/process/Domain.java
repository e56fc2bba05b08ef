package dev.frieze.model.process;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * The values of a type on an instance, or bounds on those of an expression.
 *
 * @param optional whether none is among them
 */
public record Domain(long least, long most, boolean optional) {
  public static final long NONE = Long.MIN_VALUE;
  public static final Domain BOOL = new Domain(0, 1, false);

  /** How many values there are, without none. */
  public long width() {
    return Math.max(0, most - least + 1);
  }

  public long size() {
    return width() + (optional ? 1 : 0);
  }

  /** The value at a place from 0 up to the size. None comes first. */
  public long value(long place) {
    return optional && place == 0 ? NONE : least + place - (optional ? 1 : 0);
  }

  /** The inverse of {@link #value}. */
  public long place(long value) {
    return value == NONE ? 0 : value - least + (optional ? 1 : 0);
  }

  public LongStream values() {
    return LongStream.range(0, size()).map(this::value);
  }

  public boolean contains(long value) {
    return value == NONE ? optional : least <= value && value <= most;
  }

  public boolean contains(Domain other) {
    return (optional || !other.optional)
        && (other.width() == 0 || (least <= other.least && other.most <= most));
  }

  /** Every choice of one value from each domain, the last changing fastest. */
  public static Stream<List<Long>> tuples(List<Domain> domains) {
    long count = domains.stream().mapToLong(Domain::size).reduce(1, Math::multiplyExact);
    return LongStream.range(0, count).mapToObj(place -> tuple(domains, place));
  }

  /** Every choice of one item from each list, the last changing fastest. */
  public static <T> Stream<List<T>> choices(List<List<T>> lists) {
    return tuples(lists.stream().map(list -> new Domain(0, list.size() - 1, false)).toList())
        .map(
            at ->
                IntStream.range(0, at.size())
                    .mapToObj(i -> lists.get(i).get(at.get(i).intValue()))
                    .toList());
  }

  /** The choice at one place among the {@link #tuples}. */
  public static List<Long> tuple(List<Domain> domains, long place) {
    Long[] values = new Long[domains.size()];
    long rest = place;
    for (int i = values.length - 1; i >= 0; i--) {
      values[i] = domains.get(i).value(rest % domains.get(i).size());
      rest /= domains.get(i).size();
    }
    return List.of(values);
  }

  @Override
  public String toString() {
    return least + ".." + most;
  }
}
