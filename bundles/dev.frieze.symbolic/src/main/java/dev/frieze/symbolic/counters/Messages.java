package dev.frieze.symbolic.counters;

import dev.frieze.model.process.Binder;
import dev.frieze.model.process.Bounds;
import dev.frieze.model.process.Channel;
import dev.frieze.model.process.Expr;
import dev.frieze.model.process.Statement;
import dev.frieze.model.process.Storage;
import dev.frieze.model.process.Type;
import dev.frieze.symbolic.local.Local;
import dev.frieze.symbolic.local.Mailbox;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Translates sending and receiving. A process's own queue is part of its local state. A queue of
 * ids stays a channel, for its length and its other fields, beside an array of {@link Holder}s.
 */
final class Messages {
  private final Setting setting;
  private final Values values;

  /** A slot of one of a path's members. */
  record OwnSlot(Path path, int member, int slot) {
    int code() {
      return path.members().get(member).codes().get(slot);
    }

    Path with(int code) {
      return path.with(member, path.members().get(member).with(slot, code));
    }
  }

  Messages(Setting setting, Values values) {
    this.setting = setting;
    this.values = values;
  }

  /** Splits on an id until its process is a member. */
  Tree<Path.At> met(Expr id, Path path) {
    return values.process(id, path).then(process -> Population.meet(process, path));
  }

  /** Splits on the indices of a local until the slot is one of a member, and changes it. */
  Tree<Path> change(
      Local local, List<Expr> indices, Path path, Function<OwnSlot, Tree<Path>> change) {
    return values
        .slot(local, indices, path)
        .then(
            slot ->
                Population.meet(slot.owner(), path)
                    .map(
                        at ->
                            new OwnSlot(
                                at.path(), ((Binding.Known) at.process()).member(), slot.number())))
        .then(change);
  }

  Tree<Path> send(Statement.Send send, Path path) {
    List<Storage> fields = setting.source().storages(send.channel());
    Optional<Local> local = setting.local(fields.get(0));
    if (local.isPresent()) {
      Mailbox mailbox = local.get().mailbox();
      return change(
          local.get(),
          send.indices(),
          path,
          own ->
              mailbox.length(own.code()) == mailbox.capacity()
                  ? Tree.blocked()
                  : values
                      .cases(send.message(), own.path)
                      .map(message -> own.with(mailbox.appended(own.code(), message))));
    }
    Channel channel = setting.vocabulary().shared(send.channel()).orElseThrow();
    if (!setting.countability().holdsIds(fields)) {
      List<Expr> at = values.stored(send.indices(), path);
      return one(
          new Statement.Send(channel, at, values.stored(send.message(), path), Forms.NOWHERE),
          path);
    }
    return values
        .cases(send.indices(), path)
        .then(at -> new Queue(fields, channel, at).send(send, path));
  }

  Tree<Path> receive(Statement.Receive receive, Path path) {
    List<Storage> fields = setting.source().storages(receive.channel());
    Optional<Local> local = setting.local(fields.get(0));
    if (local.isPresent()) {
      return change(
          local.get(),
          receive.indices(),
          path,
          own -> fromMailbox(receive, local.get().mailbox(), own));
    }
    Channel channel = setting.vocabulary().shared(receive.channel()).orElseThrow();
    if (setting.countability().holdsIds(fields)) {
      return values
          .cases(receive.indices(), path)
          .then(at -> new Queue(fields, channel, at).receive(receive, path));
    }
    Path bound = path;
    List<Statement.Field> wanted = new ArrayList<>();
    for (Statement.Field field : receive.fields()) {
      Path before = bound;
      wanted.add(
          new Statement.Field(field.equal().map(equal -> values.of(equal, before)), named(field)));
      bound = freeing(field, bound);
    }
    return one(
        new Statement.Receive(
            channel, values.stored(receive.indices(), path), wanted, Forms.NOWHERE),
        bound);
  }

  private Tree<Path> fromMailbox(Statement.Receive receive, Mailbox mailbox, OwnSlot own) {
    if (own.code() == 0) {
      return Tree.blocked();
    }
    Tree<Path> tree = Tree.of(own.path);
    for (int i = 0; i < receive.fields().size(); i++) {
      Statement.Field field = receive.fields().get(i);
      Expr head =
          Forms.constant(
              mailbox.head(own.code(), i),
              setting.vocabulary().type(mailbox.fields().get(i).type()));
      tree = tree.then(path -> matched(field, head, path));
    }
    return tree.map(path -> new OwnSlot(path, own.member, own.slot).with(mailbox.tail(own.code())));
  }

  private Tree<Path> matched(Statement.Field field, Expr head, Path path) {
    return Tree.fork(
        field.equal().map(equal -> Forms.equal(head, values.of(equal, path))).orElse(Forms.TRUE),
        () ->
            Tree.of(field.binder().map(b -> path.binding(b, new Binding.Data(head))).orElse(path)),
        Tree::blocked);
  }

  private Optional<Binder> named(Statement.Field field) {
    return field
        .binder()
        .filter(b -> setting.crowd(b.type()).isEmpty())
        .map(setting.vocabulary()::binder);
  }

  private Path freeing(Statement.Field field, Path path) {
    return named(field).isPresent() ? values.freeing(field.binder().orElseThrow(), path) : path;
  }

  private static Tree<Path> one(Statement statement, Path path) {
    return Tree.after(List.of(statement), Tree.of(path));
  }

  /** One queue that holds ids. */
  private final class Queue {
    private final List<Storage> fields;
    private final Channel channel;
    private final List<Long> at;
    private final List<Expr> indices;
    private final Expr length;

    Queue(List<Storage> fields, Channel channel, List<Long> at) {
      this.fields = fields;
      this.channel = channel;
      this.at = at;
      indices =
          IntStream.range(0, at.size())
              .mapToObj(i -> Forms.constant(at.get(i), channel.indices().get(i)))
              .toList();
      length = new Expr.Length(channel, indices, Forms.NOWHERE);
    }

    /** The ids are read before the channel grows, unless it is full, and stored after. */
    Tree<Path> send(Statement.Send send, Path path) {
      boolean risky =
          send.message().stream().anyMatch(part -> Bounds.canFail(part, setting.source()));
      return Tree.fork(
          risky ? Forms.equal(length, channel.capacity()) : Forms.FALSE,
          Tree::blocked,
          () -> send(send, List.of(), path));
    }

    private Tree<Path> send(Statement.Send send, List<Binding> message, Path path) {
      if (message.size() < fields.size()) {
        Expr part = send.message().get(message.size());
        Tree<Path.At> next =
            crowd(message.size()).isPresent()
                ? met(part, path)
                : Tree.of(new Path.At(path, new Binding.Data(values.stored(part, path))));
        return next.then(
            one ->
                send(
                    send,
                    Stream.concat(message.stream(), Stream.of(one.process())).toList(),
                    one.path()));
      }
      List<Expr> sent = new ArrayList<>();
      List<Statement> statements = new ArrayList<>();
      Path after = path;
      for (int i = 0; i < fields.size(); i++) {
        sent.add(
            message.get(i) instanceof Binding.Data data
                ? data.value()
                : Forms.constant(0, channel.fields().get(i)));
        if (message.get(i) instanceof Binding.Known known) {
          Member member = after.members().get(known.member());
          Holder head = head(i);
          List<Expr> last =
              Stream.concat(indices.stream(), Stream.of(Forms.plus(length, -1))).toList();
          statements.add(
              Forms.assign(
                  new Expr.Read(head.who().variable(), last, Forms.NOWHERE),
                  member.crowd().who(member.who())));
          after =
              after
                  .with(known.member(), member.joining(head.queue()))
                  .shuffling(member.crowd(), head);
        }
      }
      statements.add(0, new Statement.Send(channel, indices, sent, Forms.NOWHERE));
      return Tree.after(statements, Tree.of(after));
    }

    Tree<Path> receive(Statement.Receive receive, Path path) {
      boolean looks =
          receive.fields().stream().anyMatch(f -> f.equal().isPresent() || f.binder().isPresent());
      Tree<Path> tree =
          Tree.fork(
              looks ? Forms.equal(length, Forms.number(0)) : Forms.FALSE,
              Tree::blocked,
              () -> Tree.of(path));
      for (int i = 0; i < fields.size(); i++) {
        int field = i;
        tree = tree.then(reached -> match(receive.fields().get(field), field, reached));
      }
      List<Statement.Field> wanted =
          receive.fields().stream()
              .map(field -> new Statement.Field(Optional.empty(), named(field)))
              .toList();
      tree =
          tree.then(
              reached ->
                  one(new Statement.Receive(channel, indices, wanted, Forms.NOWHERE), reached));
      for (int i = 0; i < fields.size(); i++) {
        int field = i;
        tree =
            tree.map(reached -> freeing(receive.fields().get(field), reached))
                .then(reached -> shift(field, reached));
      }
      return tree;
    }

    private Tree<Path> match(Statement.Field wanted, int field, Path path) {
      if (crowd(field).isEmpty()) {
        return matched(wanted, new Expr.Head(channel, indices, field, Forms.NOWHERE), path);
      }
      Tree<Binding> head = Population.namedBy(crowd(field).orElseThrow(), head(field), path);
      Expr equal =
          wanted
              .equal()
              .map(id -> values.process(id, path))
              .map(ids -> ids.then(one -> head.map(other -> values.same(one, other, path))))
              .map(tests -> tests.expression(Type.Bool.TYPE, test -> test))
              .orElse(Forms.TRUE);
      return Tree.fork(
          equal,
          () -> wanted.binder().map(b -> bind(b, head, path)).orElse(Tree.of(path)),
          Tree::blocked);
    }

    private Tree<Path> bind(Binder binder, Tree<Binding> head, Path path) {
      return head.then(
          process ->
              process instanceof Binding.Nobody && !(binder.type() instanceof Type.Maybe)
                  ? Tree.failed()
                  : Population.meet(process, path).map(met -> met.binding(binder)));
    }

    private Tree<Path> shift(int field, Path path) {
      if (crowd(field).isEmpty()) {
        return Tree.of(path);
      }
      Crowd crowd = crowd(field).orElseThrow();
      List<Holder> places = crowd.queue(head(field));
      List<Statement> statements = new ArrayList<>(Population.release(crowd, places.get(0), path));
      for (int place = 0; place < places.size(); place++) {
        boolean last = place + 1 == places.size();
        statements.add(
            Forms.assign(
                places.get(place).who(),
                last ? crowd.who(Crowd.NOBODY) : places.get(place + 1).who()));
        statements.add(
            Forms.assign(
                places.get(place).state(), last ? crowd.state(0) : places.get(place + 1).state()));
      }
      return Tree.after(statements, Tree.of(path.shifting(places).shuffling(crowd, places.get(0))));
    }

    private Optional<Crowd> crowd(int field) {
      return setting.crowd(fields.get(field).type());
    }

    private Holder head(int field) {
      return crowd(field).orElseThrow().holder(fields.get(field).cell(at));
    }
  }
}
