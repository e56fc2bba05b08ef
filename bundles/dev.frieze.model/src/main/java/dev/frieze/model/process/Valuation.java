package dev.frieze.model.process;

import static java.util.stream.Collectors.joining;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** A state in the user's terms. */
public final class Valuation {
  private Valuation() {}

  /**
   * The value of each variable, cell of an array and queue, by name and in the order of the text.
   */
  public static Map<String, String> of(Instance instance, State state) {
    return differing(instance, state, cell -> true);
  }

  /** The part of the second state's valuation that differs from the first's. */
  public static Map<String, String> changes(Instance instance, State before, State after) {
    return differing(instance, after, cell -> before.code(cell) != after.code(cell));
  }

  private static Map<String, String> differing(
      Instance instance, State state, IntPredicate wanted) {
    Map<String, String> values = new LinkedHashMap<>();
    for (Variable variable : instance.system().variables()) {
      Storage storage = instance.storage(variable);
      IntStream.range(storage.base(), storage.base() + storage.cells())
          .filter(wanted)
          .forEach(
              cell ->
                  values.put(storage.spell(storage.indicesOf(cell)), spell(storage, state, cell)));
    }
    for (Channel channel : instance.system().channels()) {
      List<Storage> fields = instance.storages(channel);
      Storage first = fields.get(0);
      Domain.tuples(first.extents())
          .filter(at -> fields.stream().anyMatch(field -> places(field, at).anyMatch(wanted)))
          .forEach(at -> values.put(first.spell(at), queue(fields, at, state)));
    }
    return values;
  }

  private static String queue(List<Storage> fields, List<Long> at, State state) {
    Storage first = fields.get(0);
    boolean tuple = fields.size() > 1;
    return places(first, at)
        .filter(cell -> state.code(cell) != Storage.EMPTY)
        .mapToObj(
            cell ->
                fields.stream()
                    .map(field -> spell(field, state, cell - first.base() + field.base()))
                    .collect(joining(", ", tuple ? "(" : "", tuple ? ")" : "")))
        .collect(joining(", ", "[", "]"));
  }

  private static IntStream places(Storage field, List<Long> at) {
    return IntStream.range(field.cell(at), field.cell(at) + field.capacity());
  }

  private static String spell(Storage storage, State state, int cell) {
    return storage.type().spell(storage.value(state.code(cell)));
  }
}
