package dev.frieze.symbolic.counters;

import static java.util.Objects.requireNonNull;

import dev.frieze.model.process.Expr;
import dev.frieze.model.process.Family;
import dev.frieze.model.process.Instance;
import dev.frieze.model.process.State;
import dev.frieze.model.process.Storage;
import dev.frieze.model.process.Type;
import dev.frieze.model.process.Variable;
import dev.frieze.symbolic.local.LocalStates;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * One counted family in the program: a counter for each local state, of the members that no cell
 * names, and the {@link Holder}s that name the rest.
 */
final class Crowd {
  static final int NOBODY = 0;
  static final int ALONE = 1;
  private static final int FIRST_LABEL = 2;

  private final Instance source;
  private final LocalStates states;
  private final List<String> stateNames = new ArrayList<>();
  private final List<Integer> cells = new ArrayList<>();
  private final int labelled;
  private final List<Expr.Read> counters = new ArrayList<>();
  private final List<Holder> holders = new ArrayList<>();
  private final Map<Integer, Holder> byCell = new HashMap<>();
  private final Type whoType;
  private final Type stateType;

  /**
   * @param storages those that hold ids of the family, the tokens first
   * @param labelQueues whether a process may be in two places of queues, which then need labels
   * @param moving how many processes without a label one rule can handle
   */
  Crowd(
      LocalStates states,
      List<Storage> storages,
      boolean labelQueues,
      int moving,
      Vocabulary vocabulary) {
    this.source = states.locals().instance();
    this.states = states;
    storages.forEach(s -> IntStream.range(s.base(), s.base() + s.cells()).forEach(cells::add));
    labelled =
        (int) cells.stream().filter(c -> labelQueues || !source.storageOf(c).isQueue()).count();
    Census start = census(source.firstInitial());
    List<String> literals = new ArrayList<>();
    for (int state = 0; state < states.size(); state++) {
      List<String> words = states.spell(state);
      stateNames.add(words.isEmpty() ? "any" : String.join("_", words));
      literals.add(vocabulary.names().fresh(List.of("in", stateNames.get(state))));
      counters.add(
          Forms.read(
              vocabulary.declare(
                  List.of(family().name(), stateNames.get(state)),
                  List.of(),
                  Forms.range(0, size()),
                  List.of((long) start.count(state)))));
    }
    stateType = new Type.Enumeration(literals);
    whoType =
        whoType(storages.stream().anyMatch(Storage::isQueue) ? moving : 0, vocabulary.names());
    storages.stream().filter(s -> s.cells() > 0).forEach(s -> declare(s, start, vocabulary));
  }

  Family family() {
    return states.locals().family();
  }

  int size() {
    return source.size(family());
  }

  LocalStates states() {
    return states;
  }

  String name(int state) {
    return stateNames.get(state);
  }

  Expr.Read counter(int state) {
    return counters.get(state);
  }

  List<Holder> holders() {
    return holders;
  }

  List<Holder> labelledHolders() {
    return holders.subList(0, labelled);
  }

  Holder holder(int cell) {
    return requireNonNull(byCell.get(cell));
  }

  /** The places of the queue that a holder heads. */
  List<Holder> queue(Holder head) {
    return holders.subList(head.number(), head.number() + source.storageOf(head.cell()).capacity());
  }

  boolean isLabelled(Holder holder) {
    return holder.number() < labelled;
  }

  /** What a holder says when it is the first to name its process. */
  int own(int holder) {
    return holder < labelled ? FIRST_LABEL + holder : ALONE;
  }

  /** A name for the course of one rule, for a process that has no label. */
  int moving(int number) {
    return FIRST_LABEL + labelled + number;
  }

  boolean isMoving(int who) {
    return who >= moving(0);
  }

  Expr who(int code) {
    return Forms.constant(code, whoType);
  }

  Expr state(int number) {
    return Forms.constant(number, stateType);
  }

  Type whoType() {
    return whoType;
  }

  Type stateType() {
    return stateType;
  }

  Expr isIn(Holder holder, int state) {
    return states.size() == 1 ? Forms.TRUE : Forms.equal(holder.state(), state(state));
  }

  /** Splits on the local state of the process that a holder names. */
  Tree<Integer> stateOf(Holder holder) {
    return Tree.among(IntStream.range(0, states.size()).boxed().toList(), s -> isIn(holder, s));
  }

  Census census(State state) {
    return new Census(states, cells, state);
  }

  /** What a holder says in a state of the source. */
  int who(Census census, int holder) {
    return census.first(holder) < 0 ? NOBODY : own(census.first(holder));
  }

  private Type whoType(int moving, Names names) {
    List<String> literals = new ArrayList<>(List.of(names.fresh("nobody"), names.fresh("alone")));
    for (int cell : cells.subList(0, labelled)) {
      Storage storage = source.storageOf(cell);
      String place = storage.cells() > 1 ? Integer.toString(cell - storage.base()) : "";
      literals.add(names.fresh(List.of("as", storage.name() + place)));
    }
    IntStream.range(0, moving).forEach(i -> literals.add(names.fresh("moving")));
    return new Type.Enumeration(literals);
  }

  /** All cells of one variable start alike, since their initial value cannot depend on an index. */
  private void declare(Storage storage, Census start, Vocabulary vocabulary) {
    List<Type> indices = new ArrayList<>(storage.indices().stream().map(vocabulary::type).toList());
    if (storage.isQueue()) {
      indices.add(Forms.range(0, storage.capacity() - 1));
    }
    String name = String.join("_", Vocabulary.words(storage));
    int first = holders.size();
    Variable who =
        vocabulary.declare(
            List.of(name, "who"), indices, whoType, List.of((long) who(start, first)));
    Variable state =
        vocabulary.declare(
            List.of(name, "state"), indices, stateType, List.of((long) start.heldState(first)));
    for (int cell = storage.base(); cell < storage.base() + storage.cells(); cell++) {
      List<Long> at = new ArrayList<>(storage.indicesOf(cell));
      int head = storage.cell(at);
      at.add((long) cell - head);
      List<Expr> place =
          IntStream.range(0, indices.size())
              .mapToObj(i -> Forms.constant(at.get(i), indices.get(i)))
              .toList();
      Holder holder =
          new Holder(
              holders.size(),
              cell,
              storage.isQueue() ? head : -1,
              storage.reserved() > 0,
              new Expr.Read(who, place, Forms.NOWHERE),
              new Expr.Read(state, place, Forms.NOWHERE));
      holders.add(holder);
      byCell.put(cell, holder);
    }
  }
}
