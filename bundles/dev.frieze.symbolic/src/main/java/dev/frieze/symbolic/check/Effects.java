package dev.frieze.symbolic.check;

import static java.util.Objects.requireNonNull;

import dev.frieze.model.process.Instance;
import dev.frieze.model.process.Statement;
import dev.frieze.model.process.Storage;
import dev.frieze.symbolic.bdd.Bdd;
import dev.frieze.symbolic.bdd.Bits;
import dev.frieze.symbolic.bdd.Diagrams;
import dev.frieze.symbolic.check.Terms.Place;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Runs a block in every state at once. A nested block has effects of its own, which are merged. */
final class Effects {
  private final Instance instance;
  private final Diagrams diagrams;
  private final IntFunction<Bits> before;
  private final Terms terms;
  private final Map<Integer, Bits> codes = new TreeMap<>();
  private final Map<Integer, Bdd> written = new HashMap<>();
  private Bdd running;
  private Bdd failed;

  private Effects(Instance instance, Diagrams diagrams, Terms outer, IntFunction<Bits> before) {
    this.instance = instance;
    this.diagrams = diagrams;
    this.before = before;
    terms = outer.in(this::code);
    running = diagrams.one();
    failed = diagrams.zero();
  }

  /** The terms give the binders. */
  static Effects of(List<Statement> block, Encoding encoding, Terms terms) {
    return new Effects(encoding.instance(), encoding.diagrams(), terms, encoding::code).run(block);
  }

  /** The states in which the block comes to its end. */
  Bdd completed() {
    return running;
  }

  Bdd failed() {
    return failed;
  }

  /** The new code of each cell that may be written. */
  Map<Integer, Bits> codes() {
    return codes;
  }

  private Effects nested(List<Statement> block) {
    return new Effects(instance, diagrams, terms, this::code).run(block);
  }

  private Effects run(List<Statement> block) {
    for (int i = 0; i < block.size() && !running.isEmpty(); i++) {
      run(block.get(i));
    }
    return this;
  }

  private void run(Statement statement) {
    if (statement instanceof Statement.Assign assign) {
      Storage storage = instance.storage(assign.target().variable());
      List<Place> places = terms.places(storage, assign.target().operands());
      Bits code = evaluated(terms.value(assign.value())).encoded(diagrams, storage);
      places.forEach(place -> write(place.cell(), place.states(), code));
    } else if (statement instanceof Statement.If branch) {
      branch(branch);
    } else if (statement instanceof Statement.Send send) {
      send(send);
    } else if (statement instanceof Statement.Receive receive) {
      receive(receive);
    } else if (statement instanceof Statement.Each each) {
      each(each);
    } else {
      fail(evaluated(terms.truth(((Statement.Assert) statement).condition())).not());
    }
  }

  private void branch(Statement.If branch) {
    Bdd condition = evaluated(terms.truth(branch.condition()));
    Effects then = nested(condition.isEmpty() ? List.of() : branch.then());
    Effects otherwise = nested(condition.isAll() ? List.of() : branch.otherwise());
    fail(condition.choose(then.failed, otherwise.failed));
    running = running.and(condition.choose(then.running, otherwise.running));
    merge(then, condition);
    merge(otherwise, condition.not());
  }

  private void send(Statement.Send send) {
    List<Storage> fields = instance.storages(send.channel());
    Storage first = fields.get(0);
    List<Place> queues = evaluated(terms.places(first, send.indices()));
    running = running.and(isEmpty(queues, first.capacity() - 1));
    List<Value> message = evaluated(send.message().stream().map(terms::value).toList());
    List<Bits> encoded =
        IntStream.range(0, fields.size())
            .mapToObj(i -> message.get(i).encoded(diagrams, fields.get(i)))
            .toList();
    for (Place queue : queues) {
      for (int place = first.capacity() - 1; place >= 0; place--) {
        int cell = queue.cell() + place;
        Bdd empty = code(cell).equalTo(Storage.EMPTY);
        Bdd end = place == 0 ? empty : empty.minus(code(cell - 1).equalTo(Storage.EMPTY));
        for (int i = 0; i < fields.size(); i++) {
          int target = cell - first.base() + fields.get(i).base();
          write(target, queue.states(), encoded.get(i).where(end, code(target)));
        }
      }
    }
  }

  private void receive(Statement.Receive receive) {
    List<Storage> fields = instance.storages(receive.channel());
    Storage first = fields.get(0);
    List<Place> queues = evaluated(terms.places(first, receive.indices()));
    running = running.minus(isEmpty(queues, 0));
    for (int i = 0; i < fields.size(); i++) {
      int offset = fields.get(i).base() - first.base();
      Value head = Value.decoded(fields.get(i), terms.select(queues, cell -> code(cell + offset)));
      Statement.Field field = receive.fields().get(i);
      if (field.equal().isPresent()) {
        Value wanted = evaluated(terms.value(field.equal().get()));
        running = running.and(wanted.equalTo(head));
      }
      field.binder().ifPresent(binder -> terms.bind(binder, head));
    }
    for (Place queue : queues) {
      for (Storage field : fields) {
        int head = queue.cell() - first.base() + field.base();
        int last = head + field.capacity() - 1;
        for (int cell = head; cell <= last; cell++) {
          write(
              cell,
              queue.states(),
              cell < last ? code(cell + 1) : Bits.of(diagrams, Storage.EMPTY));
        }
      }
    }
  }

  private void each(Statement.Each each) {
    List<Effects> members = new ArrayList<>();
    for (long value : instance.domain(each.binder().type()).values().toArray()) {
      terms.bind(each.binder(), value);
      members.add(nested(each.body()));
    }
    fail(diagrams.any(members.stream().map(Effects::failed).toList()));
    running = running.and(diagrams.all(members.stream().map(Effects::completed).toList()));
    Map<Integer, Bdd> taken = new HashMap<>();
    for (Effects member : members) {
      member.written.forEach(
          (cell, states) -> {
            Bdd twice = states.and(taken.getOrDefault(cell, diagrams.zero()));
            fail(
                twice.isEmpty() || instance.storageOf(cell).isQueue()
                    ? twice
                    : twice.minus(code(cell).equalTo(member.code(cell))));
            taken.merge(cell, states, Bdd::or);
          });
      merge(member, diagrams.one());
    }
  }

  private Bdd isEmpty(List<Place> queues, int place) {
    return terms.select(queues, head -> code(head + place)).equalTo(Storage.EMPTY);
  }

  private void merge(Effects nested, Bdd states) {
    nested.codes.forEach(
        (cell, code) -> write(cell, states.and(requireNonNull(nested.written.get(cell))), code));
  }

  /** Passes on what was evaluated, and stops the states in which that failed. */
  private <T> T evaluated(T result) {
    fail(terms.takeFailures());
    return result;
  }

  private void fail(Bdd states) {
    failed = failed.or(running.and(states));
    running = running.minus(states);
  }

  private Bits code(int cell) {
    Bits code = codes.get(cell);
    return code == null ? before.apply(cell) : code;
  }

  private void write(int cell, Bdd states, Bits code) {
    if (!states.isEmpty()) {
      codes.put(cell, code.where(states, code(cell)));
      written.merge(cell, states, Bdd::or);
    }
  }
}
