package dev.frieze.symmetry.words;

import static java.util.Objects.requireNonNull;

import dev.frieze.automata.Word;
import dev.frieze.model.SourceRange;
import dev.frieze.model.process.Channel;
import dev.frieze.model.process.Domain;
import dev.frieze.model.process.Instance;
import dev.frieze.model.process.Irregular;
import dev.frieze.model.process.State;
import dev.frieze.model.process.Storage;
import dev.frieze.model.process.Type;
import dev.frieze.model.process.Variable;
import dev.frieze.symmetry.words.logic.Letters;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.stream.Stream;

/** Where each variable and queue lies in a letter, and all the letters that there are. */
final class Layout {
  /** Two letters must fit into one symbol. */
  static final int LETTERS = 30_000;

  private static final int FIELDS = 200;

  private final Growth growth;
  private final Instance base;
  private final List<Field> fields = new ArrayList<>();
  private final Map<Integer, Integer> byCell = new HashMap<>();
  private final Map<Integer, Integer> lengthsByCell = new HashMap<>();
  private final Map<Integer, SourceRange> declarations = new HashMap<>();
  private final Letters letters;

  Layout(Growth growth) {
    this.growth = growth;
    this.base = growth.base();
    for (Variable variable : base.system().variables()) {
      add(List.of(base.storage(variable)), variable.range());
    }
    for (Channel channel : base.system().channels()) {
      if (growth.affects(channel.capacity())) {
        throw new Irregular(
            channel.capacity().range(),
            "the capacity of '" + channel.name() + "' depends on " + growth.parameter());
      }
      add(base.storages(channel), channel.range());
    }
    fields.sort(Comparator.comparing(field -> !field.isShared()));
    for (int number = 0; number < fields.size(); number++) {
      Field field = fields.get(number);
      if (field.kind() != Field.Kind.LENGTH) {
        byCell.put(field.cell(base, 0), number);
      }
    }
    base.system().channels().forEach(this::findLengths);
    letters =
        new Letters(
            fields.stream().mapToInt(Field::arity).toArray(),
            (int) fields.stream().filter(Field::isShared).count(),
            tuples());
  }

  Growth growth() {
    return growth;
  }

  /** The shared ones first. */
  List<Field> fields() {
    return fields;
  }

  Letters letters() {
    return letters;
  }

  /** The field of a cell, where the process is at index 0. */
  int field(Storage storage, List<Long> at, int place) {
    return requireNonNull(byCell.get(storage.cell(at) + place));
  }

  /** The field that has the length of a queue. */
  int length(Storage storage, List<Long> at) {
    return requireNonNull(lengthsByCell.get(storage.cell(at)));
  }

  /** Whether a letter's field is an empty place of a queue. */
  boolean isVacant(Field field, IntUnaryOperator letter) {
    Storage storage = field.storage(base);
    return storage.isQueue()
        && field.kind() != Field.Kind.LENGTH
        && letter.applyAsInt(length(storage, field.at())) <= field.place();
  }

  /** The indices of a storage's cells or queues, with 0 for the process. */
  List<List<Long>> indices(Storage storage) {
    List<Domain> extents = new ArrayList<>(storage.extents());
    if (owner(storage) >= 0) {
      extents.set(owner(storage), new Domain(0, 0, false));
    }
    return Domain.tuples(extents).toList();
  }

  /** Which index of a storage is the process, or -1. */
  int owner(Storage storage) {
    return storage.indices().stream().map(growth::isPosition).toList().indexOf(true);
  }

  Word word(Instance instance, State state) {
    return Word.tabulate(
        instance.size(growth.families().get(0)),
        position ->
            letters.of(
                fields.stream()
                    .mapToInt(field -> field.read(instance, state, position))
                    .toArray()));
  }

  State state(Instance instance, Word word) {
    int[] codes = new int[instance.cells()];
    for (int number = 0; number < fields.size(); number++) {
      Field field = fields.get(number);
      Storage storage = field.storage(instance);
      long marked = Domain.NONE;
      for (int position = 0; position < word.length(); position++) {
        int letter = word.at(position);
        if (field.kind() == Field.Kind.LENGTH
            || isVacant(field, other -> letters.field(letter, other))) {
          continue;
        }
        int held = letters.field(letter, number);
        marked = held == 1 ? position : marked;
        codes[field.cell(instance, position)] =
            storage.code(field.kind() == Field.Kind.MARK ? marked : storage.values().value(held));
      }
    }
    return new State(codes);
  }

  /** A variable, or the fields of a channel's messages. */
  private void add(List<Storage> parts, SourceRange range) {
    Storage first = parts.get(0);
    parts.forEach(part -> check(part, range));
    for (List<Long> at : indices(first)) {
      if (first.isQueue()) {
        add(Field.Kind.LENGTH, first, at, 0, first.capacity() + 1, range);
      }
      for (int place = 0; place < Math.max(1, first.capacity()); place++) {
        for (Storage part : parts) {
          if (growth.isPosition(part.type())) {
            add(Field.Kind.MARK, part, at, place, 2, range);
          } else {
            add(Field.Kind.VALUE, part, at, place, Math.max(1, part.values().size()), range);
          }
        }
      }
    }
  }

  private void add(
      Field.Kind kind, Storage storage, List<Long> at, int place, long arity, SourceRange range) {
    if (fields.size() == FIELDS || arity > LETTERS) {
      throw tooMany(storage, range);
    }
    int number = base.storages().indexOf(storage);
    declarations.put(number, range);
    fields.add(new Field(kind, number, at, owner(storage), place, (int) arity));
  }

  private void check(Storage storage, SourceRange range) {
    String name = "'" + storage.name() + "'";
    List<Type> types =
        Stream.concat(storage.indices().stream(), Stream.of(storage.type())).toList();
    for (Type type : types) {
      growth.domain(type, range, type.equals(storage.type()) ? name : "an index of " + name);
    }
    if (types.stream().filter(growth::isPosition).count() > 1) {
      throw new Irregular(
          range,
          name
              + (growth.isPosition(storage.type())
                  ? " holds an id for each process"
                  : " has a cell for each pair of processes"));
    }
    if (owner(storage) >= 0 && storage.extents().get(owner(storage)).optional()) {
      throw new Irregular(range, name + " has a cell for none, beside those of the processes");
    }
  }

  private void findLengths(Channel channel) {
    List<Storage> parts = base.storages(channel);
    for (int number = 0; number < fields.size(); number++) {
      Field field = fields.get(number);
      if (field.kind() == Field.Kind.LENGTH && field.storage(base).equals(parts.get(0))) {
        for (Storage part : parts) {
          lengthsByCell.put(part.cell(field.at()), number);
        }
      }
    }
  }

  /** A queue's length comes before its places, so it is known which of them are vacant. */
  private List<int[]> tuples() {
    List<int[]> tuples = List.of(new int[fields.size()]);
    for (int number = 0; number < fields.size(); number++) {
      Field field = fields.get(number);
      boolean valueless =
          field.kind() == Field.Kind.VALUE && field.storage(base).values().size() == 0;
      List<int[]> longer = new ArrayList<>();
      for (int[] tuple : tuples) {
        int choices = isVacant(field, other -> tuple[other]) ? 1 : valueless ? 0 : field.arity();
        for (int value = 0; value < choices; value++) {
          int[] next = tuple.clone();
          next[number] = value;
          longer.add(next);
        }
        if (longer.size() > LETTERS) {
          throw tooMany(field.storage(base), requireNonNull(declarations.get(field.storage())));
        }
      }
      tuples = longer;
    }
    return tuples;
  }

  private static Irregular tooMany(Storage storage, SourceRange range) {
    return new Irregular(
        range,
        "with '"
            + storage.name()
            + "', one process and the shared variables need more than "
            + LETTERS
            + " letters, or "
            + FIELDS
            + " cells");
  }
}
