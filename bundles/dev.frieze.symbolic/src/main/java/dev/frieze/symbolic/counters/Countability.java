package dev.frieze.symbolic.counters;

import dev.frieze.model.SourceRange;
import dev.frieze.model.process.Binder;
import dev.frieze.model.process.Bounds;
import dev.frieze.model.process.Expr;
import dev.frieze.model.process.Family;
import dev.frieze.model.process.Instance;
import dev.frieze.model.process.ProcessSystem;
import dev.frieze.model.process.Rule;
import dev.frieze.model.process.Statement;
import dev.frieze.model.process.Storage;
import dev.frieze.model.process.Type;
import dev.frieze.model.process.Variable;
import dev.frieze.symbolic.local.Mailbox;
import dev.frieze.symbolic.local.Uncountable;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Which families are counted, what that makes of each variable, and what counters cannot express.
 */
final class Countability {
  private final Instance instance;

  Countability(Instance instance) {
    this.instance = instance;
  }

  /** A family of one, or of none, has no symmetry to use. */
  List<Family> counted() {
    return instance.system().families().stream().filter(f -> instance.size(f) > 1).toList();
  }

  /** The counted family whose members are a type's values. */
  Optional<Family> familyOf(Type type) {
    return type.present() instanceof Type.Id id && instance.size(id.family()) > 1
        ? Optional.of(id.family())
        : Optional.empty();
  }

  boolean isId(Type type) {
    return familyOf(type).isPresent();
  }

  boolean isLocal(Storage storage) {
    return storage.indices().stream().anyMatch(this::isId);
  }

  boolean holdsIds(List<Storage> fields) {
    return fields.stream().anyMatch(field -> isId(field.type()));
  }

  /** The fields that a statement itself writes, if it does. */
  List<Storage> written(Statement statement) {
    if (statement instanceof Statement.Assign assign) {
      return List.of(instance.storage(assign.target().variable()));
    }
    if (statement instanceof Statement.Send send) {
      return instance.storages(send.channel());
    }
    return statement instanceof Statement.Receive receive
        ? instance.storages(receive.channel())
        : List.of();
  }

  /** Whether a statement, or one inside it, changes a process or an id. */
  boolean movesProcesses(Statement statement) {
    return statement
        .walk()
        .map(this::written)
        .anyMatch(fields -> !fields.isEmpty() && (isLocal(fields.get(0)) || holdsIds(fields)));
  }

  /** The outcome of a comparison with an index that is the same for every member. */
  Optional<Boolean> settled(Expr expression) {
    return expression.operands().stream().anyMatch(Expr.Index.class::isInstance)
        ? Bounds.truth(expression, instance)
        : Optional.empty();
  }

  /** Throws {@link Uncountable} at the first declaration or rule that counters cannot express. */
  void checkProgram() {
    ProcessSystem system = instance.system();
    system.variables().forEach(v -> check(List.of(instance.storage(v)), v.range()));
    system.channels().forEach(channel -> check(instance.storages(channel), channel.range()));
    for (Rule rule : system.rules()) {
      rule.expressions().forEach(this::check);
      rule.statements()
          .filter(Statement.Each.class::isInstance)
          .forEach(each -> check((Statement.Each) each));
    }
  }

  /** The same for an expression. */
  void check(Expr expression) {
    if (settled(expression).isPresent()) {
      return;
    }
    boolean index = expression instanceof Expr.Index;
    Optional<Family> family =
        index || expression instanceof Expr.Member || expression instanceof Expr.Neighbour
            ? familyOf((index ? expression.operands().get(0) : expression).type())
            : Optional.empty();
    if (family.isPresent()) {
      throw new Uncountable(
          expression.range(),
          "this tells the members of "
              + family.get().name()
              + " apart, so they are not fully symmetric");
    }
    expression.operands().forEach(this::check);
  }

  /** The indices of what a statement writes. */
  static List<Expr> indices(Statement statement) {
    if (statement instanceof Statement.Assign assign) {
      return assign.target().operands();
    }
    return statement instanceof Statement.Send send
        ? send.indices()
        : ((Statement.Receive) statement).indices();
  }

  /** Which of some indices is just a binder, or -1. */
  static int position(List<Expr> indices, Binder binder) {
    return IntStream.range(0, indices.size())
        .filter(i -> unfitted(indices.get(i)) instanceof Expr.Bound b && b.binder().equals(binder))
        .findFirst()
        .orElse(-1);
  }

  private static Expr unfitted(Expr expression) {
    return expression instanceof Expr.Fit fit ? fit.operand() : expression;
  }

  private void check(List<Storage> fields, SourceRange range) {
    Storage storage = fields.get(0);
    List<Type> owners = storage.indices().stream().filter(this::isId).toList();
    String name = "'" + storage.name() + "'";
    if (owners.size() > 1 || owners.stream().anyMatch(Type.Maybe.class::isInstance)) {
      throw new Uncountable(
          range, name + " is indexed by process ids, yet belongs to no one process");
    }
    if (!owners.isEmpty()
        && storage.isQueue()
        && new Mailbox(fields).codes().bitLength() >= Integer.SIZE - 1) {
      throw new Uncountable(
          range, name + " has too many possible contents to be part of a local state");
    }
    if (!owners.isEmpty() && holdsIds(fields)) {
      throw new Uncountable(
          range, name + " is local and holds a process id, which counters forget");
    }
  }

  /** The members of an {@code each} may change only their own parts of the local states. */
  private void check(Statement.Each each) {
    boolean counted = isId(each.binder().type());
    boolean moves = movesProcesses(each);
    Map<String, Integer> positions = new HashMap<>();
    Set<Variable> assigned = new HashSet<>();
    for (Statement statement : each.body().stream().flatMap(Statement::walk).toList()) {
      if (statement instanceof Statement.Each inner && isId(inner.binder().type())) {
        refuse(statement, "go through a family");
      }
      if (moves && reads(statement).anyMatch(assigned::contains)) {
        refuse(statement, "read a global that they have just written");
      }
      List<Storage> fields = written(statement);
      if (holdsIds(fields)) {
        refuse(statement, "store or remove process ids");
      } else if (!fields.isEmpty() && isLocal(fields.get(0))) {
        checkOwnPart(statement, each.binder(), positions);
      } else if (statement instanceof Statement.Assign assign) {
        assigned.add(assign.target().variable());
      } else if (!fields.isEmpty() && (counted || moves)) {
        refuse(statement, "use a shared queue");
      }
    }
  }

  private void checkOwnPart(Statement statement, Binder binder, Map<String, Integer> positions) {
    Storage storage = written(statement).get(0);
    List<Expr> indices = indices(statement);
    int position = position(indices, binder);
    if (position < 0
        || positions.computeIfAbsent(storage.base() + storage.name(), name -> position) != position
        || indices.stream().anyMatch(i -> isId(i.type()) && !(unfitted(i) instanceof Expr.Bound))) {
      refuse(statement, "may write to the same local");
    }
  }

  /** Every expression in a block, at any depth. */
  static Stream<Expr> parts(List<Statement> block) {
    return block.stream()
        .flatMap(Statement::walk)
        .flatMap(s -> s.operands().stream())
        .flatMap(Expr::walk);
  }

  /** The variables that a statement itself reads. */
  static Stream<Variable> reads(Statement statement) {
    Stream<Expr> evaluated =
        statement instanceof Statement.Assign assign
            ? Stream.concat(assign.target().operands().stream(), Stream.of(assign.value()))
            : statement.operands().stream();
    return evaluated
        .flatMap(Expr::walk)
        .filter(Expr.Read.class::isInstance)
        .map(read -> ((Expr.Read) read).variable());
  }

  private static void refuse(Statement statement, String what) {
    throw new Uncountable(
        statement.range(), "counters cannot follow an 'each' whose members " + what);
  }
}
