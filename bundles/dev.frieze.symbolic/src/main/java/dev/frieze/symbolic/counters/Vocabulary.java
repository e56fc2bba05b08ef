package dev.frieze.symbolic.counters;

import dev.frieze.model.process.Binder;
import dev.frieze.model.process.Channel;
import dev.frieze.model.process.Domain;
import dev.frieze.model.process.Expr;
import dev.frieze.model.process.Family;
import dev.frieze.model.process.Instance;
import dev.frieze.model.process.ProcessSystem;
import dev.frieze.model.process.Statement;
import dev.frieze.model.process.Storage;
import dev.frieze.model.process.Type;
import dev.frieze.model.process.Variable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The declarations of a counter program, and how the source's types and shared data appear in it.
 */
final class Vocabulary {
  private final Instance source;
  private final Names names = new Names();
  private final List<Variable> variables = new ArrayList<>();
  private final List<Channel> channels = new ArrayList<>();
  private final Map<Integer, Variable> shared = new HashMap<>();
  private final Map<Integer, Channel> queues = new HashMap<>();
  private final Family process;
  private @Nullable Channel never;
  private @Nullable Variable doubled;

  Vocabulary(Countability countability, Instance source) {
    this.source = source;
    ProcessSystem system = source.system();
    system.literals().letters().forEach(names::reserve);
    process = new Family(names.fresh("Counters"), Forms.number(1), true, Forms.NOWHERE);
    for (Variable variable : system.variables()) {
      Storage storage = source.storage(variable);
      if (!countability.isLocal(storage) && !countability.isId(storage.type())) {
        shared.put(variable.number(), declare(storage));
      }
    }
    for (Channel channel : system.channels()) {
      if (!countability.isLocal(source.storages(channel).get(0))) {
        queues.put(channel.number(), declare(channel, countability));
      }
    }
  }

  Names names() {
    return names;
  }

  /** Those of the source, and of the program's own enumerations. */
  List<String> literals() {
    Stream<String> own =
        Stream.concat(
                variables.stream().map(Variable::type),
                channels.stream().flatMap(channel -> channel.fields().stream()))
            .flatMap(
                type ->
                    type instanceof Type.Enumeration all
                        ? all.literals().stream()
                        : Stream.empty());
    return Stream.concat(source.system().literals().letters().stream(), own).distinct().toList();
  }

  /** The program's only process. */
  Family process() {
    return process;
  }

  List<Variable> variables() {
    return List.copyOf(variables);
  }

  List<Channel> channels() {
    return List.copyOf(channels);
  }

  /** The program's copy of a variable that is neither local nor an id. */
  Optional<Variable> shared(Variable variable) {
    return Optional.ofNullable(shared.get(variable.number()));
  }

  /**
   * The copy of a channel that is not local. Where it holds ids, the copy only marks their places.
   */
  Optional<Channel> shared(Channel channel) {
    return Optional.ofNullable(queues.get(channel.number()));
  }

  /** Parameters become numbers, and so do the ids of a family that is not counted. */
  Type type(Type type) {
    if (type instanceof Type.Maybe maybe) {
      return new Type.Maybe(type(maybe.present()));
    }
    if (type instanceof Type.Range || type instanceof Type.Id) {
      Domain domain = source.domain(type);
      return Forms.range(domain.least(), domain.most());
    }
    return type;
  }

  Binder binder(Binder binder) {
    return new Binder(binder.name(), type(binder.type()), binder.slot(), binder.range());
  }

  Variable declare(List<String> words, List<Type> indices, Type type, List<Long> initial) {
    Variable variable =
        new Variable(
            variables.size(),
            names.fresh(words),
            Optional.empty(),
            indices.stream().map(index -> new Binder("i", index, 0, Forms.NOWHERE)).toList(),
            type,
            initial.stream().map(value -> Forms.constant(value, type)).toList(),
            Forms.NOWHERE);
    variables.add(variable);
    return variable;
  }

  /** A statement that disables its rule: it receives from a channel to which nothing sends. */
  Statement blocking() {
    if (never == null) {
      never = declare("never", List.of(), List.of(Type.Bool.TYPE), 1);
    }
    Statement.Field any = new Statement.Field(Optional.empty(), Optional.empty());
    return new Statement.Receive(never, List.of(), List.of(any), Forms.NOWHERE);
  }

  /** A flag that is set once some process waits in two places of queues. */
  Expr.Read doubled() {
    if (doubled == null) {
      doubled = declare(List.of("queuedTwice"), List.of(), Type.Bool.TYPE, List.of(0L));
    }
    return Forms.read(doubled);
  }

  /** That flag, if any rule may set it. */
  Expr outgrown() {
    return doubled == null ? Forms.FALSE : Forms.read(doubled);
  }

  static List<String> words(Storage storage) {
    return Stream.concat(storage.owner().map(Family::name).stream(), Stream.of(storage.name()))
        .toList();
  }

  private Variable declare(Storage storage) {
    boolean free =
        storage.cells() == 0 || source.initialCodes(storage.base()).count() == storage.codes();
    return declare(
        words(storage),
        storage.indices().stream().map(this::type).toList(),
        type(storage.type()),
        free ? List.of() : source.initialCodes(storage.base()).mapToObj(storage::value).toList());
  }

  private Channel declare(Channel channel, Countability countability) {
    Type place = new Type.Enumeration(List.of(names.fresh("queued")));
    return declare(
        channel.name(),
        channel.indices().stream().map(this::type).toList(),
        channel.fields().stream().map(f -> countability.isId(f) ? place : type(f)).toList(),
        source.constant(channel.capacity()));
  }

  private Channel declare(String name, List<Type> indices, List<Type> fields, long capacity) {
    Channel channel =
        new Channel(
            channels.size(),
            names.fresh(name),
            indices,
            fields,
            Forms.number(capacity),
            Forms.NOWHERE);
    channels.add(channel);
    return channel;
  }
}
