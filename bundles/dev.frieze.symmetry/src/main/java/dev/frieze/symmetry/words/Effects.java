package dev.frieze.symmetry.words;

import dev.frieze.model.process.Rule;
import dev.frieze.model.process.Statement;
import dev.frieze.model.process.Storage;
import dev.frieze.model.process.Type;
import dev.frieze.symmetry.words.logic.Term;
import dev.frieze.symmetry.words.logic.Terms;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;

/** Runs statements on a symbolic state. Once a rule has stopped, what it writes does not count. */
final class Effects {
  static final int RUNNING = 0;
  static final int BLOCKED = 1;
  static final int FAILED = 2;

  private final Context context;
  private final Terms terms;
  private final Layout layout;
  private final Store store;
  private final Translation translation;
  private Term status;

  Effects(Context context, Store store) {
    this.context = context;
    this.terms = context.terms();
    this.layout = context.layout();
    this.store = store;
    this.translation = new Translation(context, store);
    this.status = terms.of(RUNNING);
  }

  Store store() {
    return store;
  }

  /** The condition that the statements so far ended in some way. */
  Term is(int outcome) {
    return terms.equal(status, outcome);
  }

  Effects run(Rule rule) {
    stop(terms.not(translation.condition(rule.guard())), BLOCKED);
    return run(rule.body());
  }

  /** The same statements from the same state, apart from these. */
  Effects fork(List<Statement> block) {
    return new Effects(context, store.fork()).run(block);
  }

  /** Ends the rule under a condition, unless an expression has failed before. */
  void stop(Term condition, int outcome) {
    end(terms.and(condition, terms.of(outcome)));
  }

  private void end(Term outcome) {
    Term first = terms.choose(translation.takeFailure(), terms.of(FAILED), outcome);
    status = terms.choose(status, status, first);
  }

  private Effects run(List<Statement> block) {
    for (Statement statement : block) {
      if (status.values().contains((long) RUNNING)) {
        run(statement);
        end(terms.of(RUNNING));
      }
    }
    return this;
  }

  private void run(Statement statement) {
    if (statement instanceof Statement.Assign assign) {
      Storage storage = context.base().storage(assign.target().variable());
      Store.Address address = translation.address(storage, assign.target().operands());
      Term value = translation.held(assign.value(), storage);
      change(address, (at, chosen) -> store.write(layout.field(storage, at, 0), chosen, value));
    } else if (statement instanceof Statement.If branch) {
      Term condition = translation.condition(branch.condition());
      Effects then = fork(condition.is(0) ? List.of() : branch.then());
      Effects otherwise = fork(condition.is(1) ? List.of() : branch.otherwise());
      store.join(condition, then.store, otherwise.store);
      end(terms.choose(condition, then.status, otherwise.status));
    } else if (statement instanceof Statement.Send send) {
      send(send);
    } else if (statement instanceof Statement.Receive receive) {
      receive(receive);
    } else if (statement instanceof Statement.Each each) {
      Broadcast.run(each, this, context);
    } else {
      stop(terms.not(translation.condition(((Statement.Assert) statement).condition())), FAILED);
    }
  }

  private void send(Statement.Send send) {
    List<Storage> parts = context.base().storages(send.channel());
    Storage first = parts.get(0);
    Store.Address address = translation.address(first, send.indices());
    stop(terms.equal(translation.length(first, address), first.capacity()), BLOCKED);
    List<Term> message =
        IntStream.range(0, parts.size())
            .mapToObj(i -> translation.held(send.message().get(i), parts.get(i)))
            .toList();
    change(
        address,
        (at, chosen) -> {
          Term length = store.value(layout.length(first, at));
          for (int place = 0; place < first.capacity(); place++) {
            Term last = terms.and(chosen, terms.equal(length, place));
            for (int i = 0; i < parts.size(); i++) {
              store.write(layout.field(parts.get(i), at, place), last, message.get(i));
            }
          }
          Term longer = terms.map(length, count -> Math.min(count + 1, first.capacity()));
          store.write(layout.length(first, at), chosen, longer);
        });
  }

  private void receive(Statement.Receive receive) {
    List<Storage> parts = context.base().storages(receive.channel());
    Storage first = parts.get(0);
    Store.Address address = translation.address(first, receive.indices());
    stop(terms.equal(translation.length(first, address), 0), BLOCKED);
    for (int i = 0; i < parts.size(); i++) {
      Term head = translation.read(parts.get(i), address);
      Type type = parts.get(i).type();
      Statement.Field field = receive.fields().get(i);
      field
          .equal()
          .ifPresent(sought -> stop(terms.not(translation.equal(sought, head, type)), BLOCKED));
      field.binder().ifPresent(binder -> context.bind(binder, head));
    }
    change(
        address,
        (at, chosen) -> {
          for (Storage part : parts) {
            for (int place = 0; place < part.capacity(); place++) {
              Term next =
                  place + 1 < part.capacity()
                      ? store.value(layout.field(part, at, place + 1))
                      : terms.of(0);
              store.write(layout.field(part, at, place), chosen, next);
            }
          }
          int length = layout.length(first, at);
          store.write(
              length, chosen, terms.map(store.value(length), count -> Math.max(0, count - 1)));
        });
  }

  /** Visits each cell or queue that an address may mean, with the condition that it does here. */
  private void change(Store.Address address, BiConsumer<List<Long>, Term> visitor) {
    address
        .choices()
        .forEach((at, chosen) -> visitor.accept(at, terms.and(chosen, address.process())));
  }
}
