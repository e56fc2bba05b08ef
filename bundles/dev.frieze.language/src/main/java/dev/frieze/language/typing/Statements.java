package dev.frieze.language.typing;

import dev.frieze.language.parsing.Nodes;
import dev.frieze.language.syntax.AssertText;
import dev.frieze.language.syntax.Body;
import dev.frieze.language.syntax.EachText;
import dev.frieze.language.syntax.IfText;
import dev.frieze.language.syntax.StatementText;
import dev.frieze.language.syntax.Term;
import dev.frieze.language.syntax.Transfer;
import dev.frieze.model.SourceRange;
import dev.frieze.model.process.Binder;
import dev.frieze.model.process.Expr;
import dev.frieze.model.process.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Lowers the bodies of rules. */
final class Statements {
  private Statements() {}

  /** The statements that have no error. */
  static List<Statement> block(Body body, Scope outer) {
    List<Statement> statements = new ArrayList<>();
    Scope scope = outer.deeper(body);
    for (StatementText text : body.getStatements()) {
      Scope before = scope;
      Optional<Statement> statement = scope.findings().attempt(() -> statement(text, before));
      statement.ifPresent(statements::add);
      if (text instanceof Transfer transfer && transfer.getSign().equals("?")) {
        scope = Transfers.after(transfer, statement, scope);
      }
    }
    return List.copyOf(statements);
  }

  private static Statement statement(StatementText text, Scope scope) {
    SourceRange range = Nodes.range(text);
    if (text instanceof AssertText assertion) {
      return new Statement.Assert(Terms.condition(assertion.getCondition(), scope), range);
    }
    if (text instanceof IfText branches) {
      return branch(branches, 0, scope);
    }
    if (text instanceof EachText each) {
      List<Binder> binders = new ArrayList<>();
      List<Statement> body = block(each.getBody(), scope.bind(each.getBinders(), binders));
      for (int i = binders.size() - 1; i >= 0; i--) {
        body = List.of(new Statement.Each(binders.get(i), body, range));
      }
      return body.get(0);
    }
    Transfer transfer = (Transfer) text;
    return switch (transfer.getSign()) {
      case "!" -> Transfers.send(transfer, scope);
      case "?" -> Transfers.receive(transfer, scope);
      default -> Transfers.assignment(transfer, scope);
    };
  }

  private static Statement branch(IfText text, int place, Scope scope) {
    Term term = text.getConditions().get(place);
    Optional<Expr> condition = scope.findings().attempt(() -> Terms.condition(term, scope));
    List<Statement> then = block(text.getBranches().get(place), scope);
    List<Statement> otherwise = List.of();
    if (place + 1 < text.getConditions().size()) {
      otherwise = List.of(branch(text, place + 1, scope.deeper(term)));
    } else if (place + 1 < text.getBranches().size()) {
      otherwise = block(text.getBranches().get(place + 1), scope);
    }
    return new Statement.If(
        condition.orElseThrow(Findings.Abandoned::new),
        then,
        otherwise,
        place == 0 ? Nodes.range(text) : Nodes.span(term, text));
  }
}
