package dev.frieze.oracle.process;

import dev.frieze.model.process.Channel;
import dev.frieze.model.process.Instance;
import dev.frieze.model.process.State;
import dev.frieze.model.process.Storage;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.IntStream;

/** Lists the states of a small instance. */
public final class AllStates {
  private AllStates() {}

  public static List<State> initial(Instance instance) {
    return product(instance, (codes, cell) -> instance.initialCodes(cell));
  }

  /** Every state, reachable or not. A queue has no gap, and its fields have one length. */
  public static List<State> wellTyped(Instance instance) {
    Map<Storage, Storage> firstField = new HashMap<>();
    for (Channel channel : instance.system().channels()) {
      List<Storage> fields = instance.storages(channel);
      fields.forEach(field -> firstField.put(field, fields.get(0)));
    }
    return product(
        instance,
        (codes, cell) -> {
          Storage storage = instance.storageOf(cell);
          Storage first = firstField.getOrDefault(storage, storage);
          int place = cell - storage.base();
          if (first.base() != storage.base()) {
            return codes[first.base() + place] == Storage.EMPTY
                ? IntStream.of(Storage.EMPTY)
                : IntStream.range(1, storage.codes());
          }
          return storage.isQueue()
                  && place % storage.capacity() > 0
                  && codes[cell - 1] == Storage.EMPTY
              ? IntStream.of(Storage.EMPTY)
              : IntStream.range(0, storage.codes());
        });
  }

  private static List<State> product(
      Instance instance, BiFunction<int[], Integer, IntStream> choices) {
    List<int[]> all = List.of(new int[instance.cells()]);
    for (int cell = 0; cell < instance.cells(); cell++) {
      List<int[]> longer = new ArrayList<>();
      for (int[] codes : all) {
        for (int code : choices.apply(codes, cell).toArray()) {
          int[] next = codes.clone();
          next[cell] = code;
          longer.add(next);
        }
      }
      all = longer;
    }
    return all.stream().map(State::new).toList();
  }
}
