package dev.frieze.symmetry.words;

import dev.frieze.model.Permutation;
import dev.frieze.model.process.Instance;
import dev.frieze.model.process.Points;
import dev.frieze.model.process.State;
import dev.frieze.model.process.Storage;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * One part of a letter: what one cell of a state, or one cell of each process, puts into it.
 *
 * @param storage its place among the storages of any instance
 * @param at the cell's indices, with 0 for the process
 * @param owner which of the indices is the process, or -1
 * @param place in a queue, from the head
 */
record Field(Kind kind, int storage, List<Long> at, int owner, int place, int arity) {
  /** What a field holds. An empty place of a queue holds 0. */
  enum Kind {
    /** The place of the cell's value in its domain. */
    VALUE,
    /** Whether the cell names the process at this position. */
    MARK,
    /** How many messages a queue has. */
    LENGTH
  }

  /** Whether it is the same in all letters of a word. */
  boolean isShared() {
    return owner < 0 && kind != Kind.MARK;
  }

  Storage storage(Instance instance) {
    return instance.storages().get(storage);
  }

  int cell(Instance instance, int position) {
    List<Long> indices = new ArrayList<>(at);
    if (owner >= 0) {
      indices.set(owner, (long) position);
    }
    return storage(instance).cell(indices) + place;
  }

  /** The field that gets this one's content under a renaming that moves no position. */
  Field renamed(Points points, Permutation renaming) {
    List<Long> image = points.rename(renaming, storage(points.instance()).indices(), at);
    return new Field(kind, storage, image, owner, place, arity);
  }

  /** What a state puts at a position. */
  int read(Instance instance, State state, int position) {
    Storage cells = storage(instance);
    int cell = cell(instance, position);
    int code = state.code(cell);
    return switch (kind) {
      case VALUE -> cells.isQueue() ? Math.max(0, code - 1) : code;
      case MARK -> cells.value(code) == position ? 1 : 0;
      case LENGTH ->
          (int)
              IntStream.range(cell, cell + cells.capacity())
                  .filter(one -> state.code(one) != Storage.EMPTY)
                  .count();
    };
  }
}
