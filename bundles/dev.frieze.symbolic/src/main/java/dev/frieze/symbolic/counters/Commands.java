package dev.frieze.symbolic.counters;

import dev.frieze.model.process.Expr;
import dev.frieze.model.process.Statement;
import dev.frieze.model.process.Storage;
import dev.frieze.model.process.Variable;
import dev.frieze.symbolic.local.Local;
import java.util.List;
import java.util.Optional;

/** Translates statements, into the ways that a rule can go. */
final class Commands {
  /** About what a way through a statement costs in bytes, with its code. */
  private static final int WAY = 2048;

  private final Setting setting;
  private final Vocabulary vocabulary;
  private final Values values;
  private final Messages messages;
  private long ways;

  Commands(Setting setting, Values values) {
    this.setting = setting;
    this.vocabulary = setting.vocabulary();
    this.values = values;
    this.messages = new Messages(setting, values);
  }

  Tree<Path> run(List<Statement> block, Path path) {
    Tree<Path> tree = Tree.of(path);
    for (Statement statement : block) {
      tree = tree.then(reached -> run(statement, reached));
    }
    return tree;
  }

  private Tree<Path> run(Statement statement, Path path) {
    setting.budget().permit(++ways * WAY);
    if (statement instanceof Statement.Assign assign) {
      return assign(assign, path);
    }
    if (statement instanceof Statement.If branch) {
      Tree<Path> both =
          Tree.fork(
              values.of(branch.condition(), path),
              () -> run(branch.then(), path),
              () -> run(branch.otherwise(), path));
      return both instanceof Tree.Fork && keepsThePath(branch)
          ? Tree.after(both.statements(vocabulary::blocking), Tree.of(path))
          : both;
    }
    if (statement instanceof Statement.Send send) {
      return messages.send(send, path);
    }
    if (statement instanceof Statement.Receive receive) {
      return messages.receive(receive, path);
    }
    if (statement instanceof Statement.Each each) {
      return new Broadcast(setting, values, each, start -> run(each.body(), start)).from(path);
    }
    Expr condition = values.of(statement.operands().get(0), path);
    return condition instanceof Expr.Constant || Forms.isFailure(condition)
        ? Tree.fork(condition, () -> Tree.of(path), Tree::failed)
        : Tree.after(List.of(new Statement.Assert(condition, Forms.NOWHERE)), Tree.of(path));
  }

  /**
   * Whether the ways through a branch can join again. An {@code each} over a counted family takes
   * the path's members out of their counters, even if it changes only shared data.
   */
  private boolean keepsThePath(Statement.If branch) {
    return !setting.countability().movesProcesses(branch)
        && branch
            .walk()
            .noneMatch(
                inner ->
                    inner instanceof Statement.Each each
                        && setting.crowd(each.binder().type()).isPresent());
  }

  private Tree<Path> assign(Statement.Assign assign, Path path) {
    Storage storage = setting.source().storage(assign.target().variable());
    List<Expr> indices = assign.target().operands();
    Optional<Local> local = setting.local(storage);
    if (local.isPresent()) {
      return messages.change(
          local.get(),
          indices,
          path,
          slot -> values.cases(assign.value(), slot.path()).map(v -> slot.with(storage.code(v))));
    }
    Optional<Crowd> crowd = setting.crowd(storage.type());
    if (crowd.isPresent()) {
      return values
          .cases(indices, path)
          .map(at -> crowd.get().holder(storage.cell(at)))
          .then(
              holder ->
                  messages.met(assign.value(), path).then(at -> store(crowd.get(), holder, at)));
    }
    Variable variable = vocabulary.shared(assign.target().variable()).orElseThrow();
    Statement copy =
        Forms.assign(
            new Expr.Read(variable, values.stored(indices, path), Forms.NOWHERE),
            values.stored(assign.value(), path));
    return copy.operands().stream().anyMatch(Forms::isFailure)
        ? Tree.failed()
        : Tree.after(List.of(copy), Tree.of(path));
  }

  private static Tree<Path> store(Crowd crowd, Holder holder, Path.At value) {
    Path path = value.path();
    int who = Population.who(value.process(), path);
    return Tree.after(
        Population.release(crowd, holder, path),
        Tree.of(path.knowing(holder, who, false).shuffling(crowd, holder)));
  }
}
