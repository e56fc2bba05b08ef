package dev.frieze.model.process;

import static java.util.stream.Collectors.joining;

import dev.frieze.model.Misfit;
import dev.frieze.model.NearMiss;
import dev.frieze.model.SourceRange;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** A system at fixed parameters, and where its variables and queues lie in a state. Immutable. */
public final class Instance {
  /** How many variables, cells of arrays and places in queues a state may have. */
  public static final int CELLS = 100_000;

  /** The largest size of a parameter, and of a bound of a range. */
  public static final long VALUES = 1_000_000_000;

  /** How many ways there may be to choose a process and the arguments of one rule. */
  public static final long MOVES = 10_000_000;

  /** How many values the quantifiers round one condition may have together. */
  public static final long ROUNDS = 1_000_000_000;

  private final ProcessSystem system;
  private final Map<String, Long> given;
  private final Map<String, Long> parameters = new LinkedHashMap<>();
  private final List<Storage> storages = new ArrayList<>();
  private final List<List<Storage>> queues = new ArrayList<>();
  private final List<Storage> byCell = new ArrayList<>();
  private final List<Optional<List<Integer>>> initial = new ArrayList<>();

  private Instance(ProcessSystem system, Map<String, Long> given) {
    this.system = system;
    this.given = Map.copyOf(given);
  }

  /**
   * The instance with the given parameters, and the others at their defaults.
   *
   * @throws Misfit if there is none, or it is past a limit
   */
  public static Instance of(ProcessSystem system, Map<String, Long> given) {
    Instance instance = new Instance(system, given);
    try {
      instance.fix();
      system.variables().forEach(instance::place);
      system.channels().forEach(instance::place);
      system.rules().forEach(instance::checkMoves);
      system.expressions().forEach(expression -> Bounds.check(expression, instance));
      system.expressions().forEach(expression -> instance.checkRounds(expression, 1));
      system.variables().forEach(instance::initialise);
    } catch (Failure failure) {
      throw new Misfit(failure.range(), failure.getMessage() + instance.where());
    }
    return instance;
  }

  /** The instance with one more parameter given, where there is one. Defaults follow it. */
  public Optional<Instance> with(String parameter, long value) {
    Map<String, Long> changed = new LinkedHashMap<>(given);
    changed.put(parameter, value);
    try {
      return Optional.of(of(system, changed));
    } catch (Misfit none) {
      return Optional.empty();
    }
  }

  /** The parameters from which one takes its value by default; none if it was given. */
  public List<String> sourcesOf(Parameter parameter) {
    return given.containsKey(parameter.name())
        ? List.of()
        : parameter
            .initial()
            .walk()
            .filter(Expr.Param.class::isInstance)
            .map(used -> ((Expr.Param) used).parameter().name())
            .toList();
  }

  public ProcessSystem system() {
    return system;
  }

  /** By name, in the order of the text. */
  public Map<String, Long> parameters() {
    return Collections.unmodifiableMap(parameters);
  }

  /** Such as " at n=4, k=2"; nothing for a system without parameters. */
  public String where() {
    return parameters.isEmpty()
        ? ""
        : parameters.entrySet().stream().map(Object::toString).collect(joining(", ", " at ", ""));
  }

  /** The value of an expression that uses only parameters. */
  public long constant(Expr expression) {
    return new Evaluation(this, new int[0], new long[0]).value(expression);
  }

  public int size(Family family) {
    return (int) constant(family.size());
  }

  public Domain domain(Type type) {
    if (type instanceof Type.Maybe maybe) {
      Domain present = domain(maybe.present());
      return new Domain(present.least(), present.most(), true);
    }
    if (type instanceof Type.Range range) {
      return new Domain(limited(range.least()), limited(range.most()), false);
    }
    if (type instanceof Type.Enumeration enumeration) {
      return new Domain(0, enumeration.literals().size() - 1, false);
    }
    if (type instanceof Type.Id id) {
      return new Domain(0, size(id.family()) - 1, false);
    }
    return type instanceof Type.Bool ? Domain.BOOL : Bounds.ALL;
  }

  public List<Domain> domains(List<Binder> binders) {
    return binders.stream().map(binder -> domain(binder.type())).toList();
  }

  public int cells() {
    return byCell.size();
  }

  /** Those of the variables, then those of the channels, in the order of their cells. */
  public List<Storage> storages() {
    return Collections.unmodifiableList(storages);
  }

  public Storage storage(Variable variable) {
    return storages.get(variable.number());
  }

  /** One for each field. */
  public List<Storage> storages(Channel channel) {
    return queues.get(channel.number());
  }

  public Storage storageOf(int cell) {
    return byCell.get(cell);
  }

  /** The codes that a cell may start with, each once, whatever the other cells start with. */
  public IntStream initialCodes(int cell) {
    if (cell >= initial.size()) {
      return IntStream.of(Storage.EMPTY);
    }
    return initial
        .get(cell)
        .map(codes -> codes.stream().mapToInt(code -> code))
        .orElseGet(() -> IntStream.range(0, storageOf(cell).codes()));
  }

  /** The initial state in which each cell has its first choice. */
  public State firstInitial() {
    return new State(
        IntStream.range(0, cells())
            .map(cell -> initialCodes(cell).findFirst().orElseThrow())
            .toArray());
  }

  public boolean isInitial(State state) {
    return IntStream.range(0, cells())
        .allMatch(cell -> initialCodes(cell).anyMatch(code -> code == state.code(cell)));
  }

  private void fix() {
    List<String> known = system.parameters().stream().map(Parameter::name).toList();
    for (String name : given.keySet()) {
      if (!known.contains(name)) {
        throw new Misfit(
            system.range(),
            "unknown parameter '"
                + name
                + "'"
                + (known.isEmpty() ? "; this system has none" : NearMiss.hint(name, known)));
      }
    }
    for (Parameter parameter : system.parameters()) {
      Long chosen = given.get(parameter.name());
      long value = chosen == null ? constant(parameter.initial()) : chosen;
      long least = limited(parameter.least());
      long most = parameter.most().map(this::limited).orElse(VALUES);
      if (value < least || value > most) {
        throw new Misfit(
            parameter.range(),
            (chosen == null ? "the default " : "")
                + parameter.name()
                + "="
                + value
                + " is out of range: it must be "
                + (value < least ? "at least " + least : "at most " + most)
                + (chosen == null ? where() : ""));
      }
      parameters.put(parameter.name(), value);
    }
    for (Family family : system.families()) {
      long size = constant(family.size());
      if (size < 0 || size > CELLS) {
        throw new Failure(
            family.size().range(), "a family has from 0 to " + CELLS + " members, not " + size);
      }
    }
  }

  private long limited(Expr bound) {
    long value = constant(bound);
    if (value < -VALUES || value > VALUES) {
      throw new Failure(bound.range(), "this bound is " + value + ", and the limit is " + VALUES);
    }
    return value;
  }

  private void place(Variable variable) {
    List<Type> indices = variable.indices().stream().map(Binder::type).toList();
    place(variable.name(), variable.owner(), indices, variable.type(), 0, variable.range());
  }

  private void place(Channel channel) {
    long capacity = limited(channel.capacity());
    if (capacity < 1) {
      throw new Failure(
          channel.capacity().range(),
          "a channel needs room for a message, but its capacity is " + capacity);
    }
    int first = storages.size();
    for (Type field : channel.fields()) {
      place(
          channel.name(),
          Optional.empty(),
          channel.indices(),
          field,
          (int) capacity,
          channel.range());
    }
    queues.add(List.copyOf(storages.subList(first, storages.size())));
  }

  private void place(
      String name,
      Optional<Family> owner,
      List<Type> indices,
      Type type,
      int capacity,
      SourceRange range) {
    List<Domain> extents = indices.stream().map(this::domain).toList();
    Storage storage =
        new Storage(name, owner, indices, extents, type, domain(type), capacity, cells());
    if (storage.cells() > CELLS - cells()) {
      throw new Failure(
          range, "the state is too wide: with '" + name + "' it has more than " + CELLS + " cells");
    }
    storages.add(storage);
    byCell.addAll(Collections.nCopies(storage.cells(), storage));
  }

  private void checkMoves(Rule rule) {
    if (domains(rule.binders()).stream().mapToDouble(Domain::size).reduce(1, (a, b) -> a * b)
        > MOVES) {
      throw new Failure(
          rule.range(),
          "the rule '" + rule.name() + "' can be tried in more than " + MOVES + " ways");
    }
  }

  /** No budget is looked at while one expression is evaluated. */
  private void checkRounds(Expr expression, double outer) {
    double rounds =
        expression instanceof Expr.Quantified quantified
            ? outer * domain(quantified.binder().type()).size()
            : outer;
    if (rounds > ROUNDS) {
      throw new Failure(
          expression.range(),
          "with the quantifiers round it, this ranges over more than " + ROUNDS + " values");
    }
    expression.operands().forEach(operand -> checkRounds(operand, rounds));
  }

  private void initialise(Variable variable) {
    Storage storage = storage(variable);
    if (storage.cells() > 0 && storage.codes() == 0) {
      throw new Failure(variable.range(), "'" + variable.name() + "' has no possible value");
    }
    Evaluation evaluation = new Evaluation(this, new int[0], new long[Binder.SLOTS]);
    for (int cell = storage.base(); cell < storage.base() + storage.cells(); cell++) {
      evaluation.bind(variable.indices(), storage.indicesOf(cell));
      List<Integer> codes =
          variable.initial().stream()
              .map(choice -> storage.code(evaluation.value(choice)))
              .distinct()
              .toList();
      initial.add(codes.isEmpty() ? Optional.empty() : Optional.of(codes));
    }
  }
}
