package dev.frieze.language.typing;

import dev.frieze.language.parsing.Nodes;
import dev.frieze.language.syntax.Brackets;
import dev.frieze.language.syntax.LetText;
import dev.frieze.language.syntax.NameText;
import dev.frieze.language.syntax.Term;
import dev.frieze.language.syntax.Transfer;
import dev.frieze.language.syntax.VariableText;
import dev.frieze.language.text.Diagnostic;
import dev.frieze.language.text.Refusal;
import dev.frieze.model.SourceRange;
import dev.frieze.model.process.Binder;
import dev.frieze.model.process.Channel;
import dev.frieze.model.process.Expr;
import dev.frieze.model.process.Statement;
import dev.frieze.model.process.Type;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.eclipse.xtext.EcoreUtil2;

/** Lowers the statements that move a value: to a variable, to a queue, and out of one. */
final class Transfers {
  static final String WILDCARD = "_";

  private Transfers() {}

  static Statement assignment(Transfer text, Scope scope) {
    SourceRange range = Nodes.range(text.getTarget());
    Referent target = Paths.resolve(text.getTarget(), null, scope);
    if (!(target instanceof Referent.Cells cells)) {
      throw new Refusal(
          range,
          target instanceof Referent.Queues
              ? "a channel cannot be assigned; send to it with '!'"
              : "only a variable can be assigned");
    }
    Expr.Read cell = cells.value(null, range);
    return new Statement.Assign(
        cell, Terms.fitted(text.getValue(), cell.type(), scope), Nodes.range(text));
  }

  static Statement send(Transfer text, Scope scope) {
    Referent.Queues queue = Paths.queue(text.getTarget(), scope);
    Channel channel = queue.channel();
    List<Term> fields = fields(text.getValue(), channel);
    List<Expr> message =
        scope
            .findings()
            .all(
                IntStream.range(0, fields.size()).boxed().toList(),
                i -> Terms.fitted(fields.get(i), channel.fields().get(i), scope));
    return new Statement.Send(channel, queue.indices(), message, Nodes.range(text));
  }

  static Statement receive(Transfer text, Scope outer) {
    Referent.Queues queue = Paths.queue(text.getTarget(), outer);
    Channel channel = queue.channel();
    List<Term> terms =
        Names.is(text.getValue(), WILDCARD)
            ? Collections.nCopies(channel.fields().size(), text.getValue())
            : fields(text.getValue(), channel);
    outer.findings().distinct("name", lets(text));
    List<Statement.Field> fields = new ArrayList<>();
    Scope scope = outer;
    for (Term term : terms) {
      Type type = channel.fields().get(fields.size());
      if (term instanceof LetText let) {
        Binder binder = scope.binder(let.getName(), type, Nodes.nameRange(let));
        scope = scope.with(binder, Optional.of(let));
        fields.add(new Statement.Field(Optional.empty(), Optional.of(binder)));
      } else {
        fields.add(new Statement.Field(wanted(term, type, scope), Optional.empty()));
      }
    }
    return new Statement.Receive(channel, queue.indices(), List.copyOf(fields), Nodes.range(text));
  }

  /** The scope after a receive. If that has an error, its names are known but have no value. */
  static Scope after(Transfer text, Optional<Statement> lowered, Scope before) {
    Iterator<Binder> binders =
        lowered.stream()
            .flatMap(receive -> ((Statement.Receive) receive).fields().stream())
            .flatMap(field -> field.binder().stream())
            .iterator();
    Scope scope = before;
    for (LetText let : lets(text)) {
      scope =
          binders.hasNext()
              ? scope.with(binders.next(), Optional.of(let))
              : scope.with(let.getName(), new Scope.Local(Optional.of(let), Optional.empty()));
    }
    return scope;
  }

  /** One term for each field of a channel's messages. */
  static List<Term> fields(Term message, Channel channel) {
    List<Term> fields = parts(message);
    int wanted = channel.fields().size();
    if (fields.size() != wanted) {
      throw new Refusal(
          Nodes.range(message),
          "a message of '%s' has %s, not %d"
              .formatted(
                  channel.name(), wanted == 1 ? "one field" : wanted + " fields", fields.size()));
    }
    return fields;
  }

  private static Optional<Expr> wanted(Term term, Type type, Scope scope) {
    if (Names.is(term, WILDCARD)) {
      return Optional.empty();
    }
    Expr value = Terms.comparable(term, type, scope);
    if (term instanceof NameText name
        && value instanceof Expr.Read
        && Names.member(name.getName(), scope).orElse(null) instanceof VariableText
        && !(term.eContainer() instanceof Brackets one && one.getParts().size() == 1)) {
      scope
          .findings()
          .add(
              Diagnostic.warning(
                  Nodes.range(term),
                  "this compares the message with '%1$s' and stores nothing; to store it, receive 'let m' and assign '%1$s := m'; to compare, write '(%1$s)'"
                      .formatted(name.getName())));
    }
    return Optional.of(value);
  }

  private static List<LetText> lets(Transfer text) {
    return EcoreUtil2.typeSelect(parts(text.getValue()), LetText.class);
  }

  private static List<Term> parts(Term message) {
    return message instanceof Brackets tuple ? tuple.getParts() : List.of(message);
  }
}
