package dev.frieze.channels.terms;

import dev.frieze.channels.terms.Term.Kind;
import dev.frieze.model.process.Binder;
import dev.frieze.model.process.Channel;
import dev.frieze.model.process.Expr;
import dev.frieze.model.process.Statement;
import java.util.ArrayList;
import java.util.List;

/** Translates blocks. Each statement goes as early as those that it does not commute with allow. */
final class Statements {
  private final Terms terms;
  private final Algebra algebra;
  private final IndexTests tests;
  private final Scope scope;
  private final Expressions expressions;

  Statements(Terms terms, IndexTests tests, Scope scope, Expressions expressions) {
    this.terms = terms;
    this.tests = tests;
    this.scope = scope;
    this.expressions = expressions;
    algebra = new Algebra(terms);
  }

  Term block(List<Statement> block) {
    List<List<Term>> layers = new ArrayList<>();
    List<Footprint> footprints = new ArrayList<>();
    List<Integer> layerOf = new ArrayList<>();
    for (Term statement : flat(block)) {
      Footprint footprint = Footprint.of(statement);
      int layer = 0;
      for (int earlier = 0; earlier < footprints.size(); earlier++) {
        if (layerOf.get(earlier) >= layer && !footprint.commutesWith(footprints.get(earlier))) {
          layer = layerOf.get(earlier) + 1;
        }
      }
      if (layer == layers.size()) {
        layers.add(new ArrayList<>());
      }
      layers.get(layer).add(statement);
      footprints.add(footprint);
      layerOf.add(layer);
    }
    return terms.tuple(layers.stream().map(terms::bag).toList());
  }

  private List<Term> flat(List<Statement> block) {
    return scope.closing(
        () -> {
          List<Term> flat = new ArrayList<>();
          block.forEach(statement -> flat.addAll(of(statement)));
          return flat;
        });
  }

  private List<Term> of(Statement statement) {
    if (statement instanceof Statement.If branch) {
      Term condition = expressions.of(branch.condition());
      if (condition.isConstant()) {
        return condition.canFail()
            ? List.of(terms.of(Kind.ASSERT, condition))
            : flat(condition.value() != 0 ? branch.then() : branch.otherwise());
      }
      Term choice = algebra.choice(condition, block(branch.then()), block(branch.otherwise()));
      return choice.kind() == Kind.IF ? List.of(choice) : flat(branch.then());
    }
    if (statement instanceof Statement.Assign) {
      return List.of(terms.of(Kind.ASSIGN, 0, expressions.of(statement.operands())));
    }
    if (statement instanceof Statement.Send send) {
      List<Term> operands = queue(send.channel(), send.indices());
      operands.addAll(expressions.of(send.message()));
      return List.of(terms.of(Kind.SEND, 0, operands));
    }
    if (statement instanceof Statement.Receive receive) {
      List<Term> operands = queue(receive.channel(), receive.indices());
      receive.fields().forEach(field -> operands.add(field(field)));
      return List.of(terms.of(Kind.RECEIVE, 0, operands));
    }
    if (statement instanceof Statement.Each each) {
      return List.of(each(each));
    }
    Term condition = expressions.of(((Statement.Assert) statement).condition());
    return condition.equals(terms.truth(true))
        ? List.of()
        : List.of(terms.of(Kind.ASSERT, condition));
  }

  private List<Term> queue(Channel channel, List<Expr> indices) {
    return new ArrayList<>(List.of(expressions.queue(channel, expressions.of(indices))));
  }

  private Term field(Statement.Field field) {
    Term values = terms.tuple(expressions.of(field.equal().stream().toList()));
    Term names = terms.tuple(field.binder().map(scope::name).stream().toList());
    return terms.of(Kind.TUPLE, values, names);
  }

  private Term each(Statement.Each each) {
    Binder binder = each.binder();
    if (scope.grounds()
        && each.walk()
            .flatMap(statement -> statement.operands().stream())
            .anyMatch(operand -> tests.of(operand).tested().get(binder.slot()))) {
      List<Term> blocks = new ArrayList<>();
      scope.ground(binder, () -> blocks.add(block(each.body())));
      blocks.removeIf(block -> block.operands().isEmpty());
      return terms.of(Kind.TOGETHER, 0, blocks);
    }
    return scope.closing(() -> terms.of(Kind.EACH, scope.name(binder), block(each.body())));
  }
}
