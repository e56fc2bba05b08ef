package dev.frieze.model.process;

import dev.frieze.model.Permutation;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Numbers all that a symmetry can move on an instance: the members of each family, in order, and
 * then the literals of each enumeration. A renaming is a {@link Permutation} that keeps each point
 * within its sort. It moves a process with all that it owns and every id that names it.
 */
public final class Points {
  private final Instance instance;
  private final Map<Type, Integer> first = new LinkedHashMap<>();
  private final List<Type> sorts = new ArrayList<>();

  public Points(Instance instance) {
    this.instance = instance;
    ProcessSystem system = instance.system();
    system.families().forEach(family -> add(new Type.Id(family)));
    Stream.of(
            instance.storages().stream()
                .flatMap(
                    storage ->
                        Stream.concat(storage.indices().stream(), Stream.of(storage.type()))),
            system.rules().stream().flatMap(rule -> rule.parameters().stream()).map(Binder::type),
            system.expressions().flatMap(Expr::walk).map(Expr::type))
        .flatMap(Function.identity())
        .map(Type::present)
        .filter(Type.Enumeration.class::isInstance)
        .forEach(this::add);
  }

  public Instance instance() {
    return instance;
  }

  public int count() {
    return sorts.size();
  }

  /** The types of ids and the enumerations, in the order of their points. */
  public List<Type> sorts() {
    return List.copyOf(first.keySet());
  }

  public Type sortOf(int point) {
    return sorts.get(point);
  }

  /** The point of a type's value 0, or -1 if the type's values are no points. */
  public int first(Type type) {
    return first.getOrDefault(type.present(), -1);
  }

  public int first(Family family) {
    return first(new Type.Id(family));
  }

  public String spell(int point) {
    return sortOf(point).spell(point - first(sortOf(point)));
  }

  public long rename(Permutation renaming, Type type, long value) {
    int base = first(type);
    return base < 0 || value == Domain.NONE ? value : renaming.image(base + (int) value) - base;
  }

  public List<Long> rename(Permutation renaming, List<Type> types, List<Long> values) {
    return IntStream.range(0, types.size())
        .mapToObj(i -> rename(renaming, types.get(i), values.get(i)))
        .toList();
  }

  /** The same rule, by the renamed process and with the renamed arguments. */
  public Move rename(Permutation renaming, Move move) {
    return new Move(
        move.rule(),
        rename(renaming, move.rule().binders().stream().map(Binder::type).toList(), move.values()));
  }

  /** Where a cell's content goes. */
  public int renameCell(Permutation renaming, int cell) {
    Storage storage = instance.storageOf(cell);
    List<Long> at = storage.indicesOf(cell);
    return cell - storage.cell(at) + storage.cell(rename(renaming, storage.indices(), at));
  }

  /** What a cell's content becomes. */
  public int renameCode(Permutation renaming, int cell, int code) {
    Storage storage = instance.storageOf(cell);
    return code < storage.reserved()
        ? code
        : storage.code(rename(renaming, storage.type(), storage.value(code)));
  }

  public State rename(Permutation renaming, State state) {
    int[] codes = new int[instance.cells()];
    for (int cell = 0; cell < codes.length; cell++) {
      codes[renameCell(renaming, cell)] = renameCode(renaming, cell, state.code(cell));
    }
    return new State(codes);
  }

  private void add(Type sort) {
    if (first.putIfAbsent(sort, sorts.size()) == null) {
      sorts.addAll(Collections.nCopies((int) instance.domain(sort).size(), sort));
    }
  }
}
