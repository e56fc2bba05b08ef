package dev.frieze.model.process;

import java.util.List;
import java.util.Optional;

/**
 * The cells of one variable, or of one field of one channel, on an instance. They lie in the order
 * of their indices; those of one queue lie together, head first.
 *
 * <p>A cell holds a code, from 0: an empty place of a queue, if there can be one; then none, if the
 * type has it; then the values in order. So equal states have equal codes.
 *
 * @param owner the family, for a local variable
 * @param extents the values of each index
 * @param capacity that of each queue, or 0 for a variable
 * @param base the first cell
 */
public record Storage(
    String name,
    Optional<Family> owner,
    List<Type> indices,
    List<Domain> extents,
    Type type,
    Domain values,
    int capacity,
    int base) {

  public static final int EMPTY = 0;

  public boolean isQueue() {
    return capacity > 0;
  }

  public int cells() {
    return stride(-1);
  }

  /** How far apart the cells are that differ by one in an index. */
  public int stride(int index) {
    long stride = Math.max(1, capacity);
    for (int i = index + 1; i < extents.size(); i++) {
      stride = Math.min(Integer.MAX_VALUE, stride * extents.get(i).size());
    }
    return (int) stride;
  }

  /** The cell at some indices; of a queue, its head. */
  public int cell(List<Long> at) {
    int cell = base;
    for (int i = 0; i < extents.size(); i++) {
      cell += stride(i) * (int) extents.get(i).place(at.get(i));
    }
    return cell;
  }

  /** The indices of one of these cells. */
  public List<Long> indicesOf(int cell) {
    return Domain.tuple(extents, (cell - base) / Math.max(1, capacity));
  }

  /** How many codes come before that of the least value. */
  public int reserved() {
    return (isQueue() ? 1 : 0) + (values.optional() ? 1 : 0);
  }

  public int codes() {
    return reserved() + (int) values.width();
  }

  public int code(long value) {
    return (int) values.place(value) + (isQueue() ? 1 : 0);
  }

  /** An empty place reads as none. */
  public long value(int code) {
    return code < reserved() ? Domain.NONE : values.least() + code - reserved();
  }

  /** The cell or the queue at some indices, as a model would write it. */
  public String spell(List<Long> at) {
    boolean indexed = owner.filter(family -> !family.single()).isPresent();
    StringBuilder text = new StringBuilder();
    owner.ifPresent(
        family ->
            text.append(indexed ? indices.get(0).spell(at.get(0)) : family.name()).append('.'));
    text.append(name);
    for (int i = indexed ? 1 : 0; i < at.size(); i++) {
      text.append('[').append(indices.get(i).spell(at.get(i))).append(']');
    }
    return text.toString();
  }
}
