package dev.frieze.language.typing;

import dev.frieze.language.parsing.Nodes;
import dev.frieze.language.syntax.ChannelText;
import dev.frieze.language.syntax.NameText;
import dev.frieze.language.syntax.ParamText;
import dev.frieze.language.syntax.ProcessText;
import dev.frieze.language.syntax.Term;
import dev.frieze.language.syntax.VariableText;
import dev.frieze.language.text.Diagnostic;
import dev.frieze.language.text.Limits;
import dev.frieze.language.text.Refusal;
import dev.frieze.model.SourceRange;
import dev.frieze.model.process.Binder;
import dev.frieze.model.process.Channel;
import dev.frieze.model.process.Expr;
import dev.frieze.model.process.Family;
import dev.frieze.model.process.Parameter;
import dev.frieze.model.process.Type;
import dev.frieze.model.process.Variable;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Lowers the declarations that make up a state. */
final class Members {
  private Members() {}

  static Parameter parameter(ParamText text, int number, Scope scope) {
    SourceRange range = Nodes.nameRange(text);
    if (number >= Limits.PARAMETERS) {
      throw new Refusal(range, "too many parameters; the limit is " + Limits.PARAMETERS);
    }
    Function<Term, Expr> earlier =
        term -> {
          Expr value = Constants.number(term, scope);
          Constants.usesOnlyEarlier(value, number);
          return value;
        };
    return new Parameter(
        number,
        text.getName(),
        text.getLeast() == null ? Types.number(0, range) : earlier.apply(text.getLeast()),
        Optional.ofNullable(text.getMost()).map(earlier),
        earlier.apply(text.getInitial()),
        range);
  }

  static Family family(ProcessText text, Scope scope) {
    SourceRange range = Nodes.nameRange(text);
    boolean single = text.getSize() == null;
    Expr size = single ? Types.number(1, range) : Constants.number(text.getSize(), scope);
    return new Family(text.getName(), size, single, range);
  }

  static Variable variable(VariableText text, int number, Scope outer) {
    SourceRange range = Nodes.nameRange(text);
    Optional<Family> owner = outer.process().map(outer.system()::family);
    List<Binder> indices = new ArrayList<>();
    Scope scope = outer;
    if (owner.isPresent()) {
      Binder self = self(owner.get(), range);
      scope = inProcess(self, scope);
      if (!owner.get().single()) {
        indices.add(self);
      }
    }
    TypeTexts.Shape shape = TypeTexts.cells(text.getType(), scope);
    for (Type index : shape.indices()) {
      Binder binder = scope.binder("i" + indices.size(), index, range);
      indices.add(binder);
      scope = scope.from(binder.slot() + 1);
    }
    Type type = shape.fields().get(0);
    Scope inner = scope;
    List<Expr> initial =
        isAny(text, type, scope)
            ? List.of()
            : scope
                .findings()
                .each(text.getInitial(), term -> Constants.initial(term, type, inner));
    if (text.getInitial().isEmpty()) {
      scope
          .findings()
          .add(
              Diagnostic.error(
                  range, "'" + text.getName() + "' needs an initial value; add '= …', or '= any'"));
    }
    return new Variable(number, text.getName(), owner, List.copyOf(indices), type, initial, range);
  }

  static Channel channel(ChannelText text, int number, Scope scope) {
    TypeTexts.Shape message = TypeTexts.shape(text.getType(), scope);
    if (!message.indices().isEmpty()) {
      throw new Refusal(
          Nodes.range(text.getType()),
          "a message cannot be an array; for several queues, write 'channel "
              + text.getName()
              + "[…]'");
    }
    return new Channel(
        number,
        text.getName(),
        scope.findings().all(text.getIndices(), index -> TypeTexts.scalar(index, scope)),
        message.fields(),
        Constants.number(text.getCapacity(), scope),
        Nodes.nameRange(text));
  }

  static Binder self(Family family, SourceRange range) {
    return new Binder(Scope.SELF, new Type.Id(family), 0, range);
  }

  /** A single process's {@code self} is a constant, since its variables have no index for it. */
  static Scope inProcess(Binder self, Scope scope) {
    return ((Type.Id) self.type()).family().single()
        ? scope.withSelf(new Expr.Constant(0, self.type(), self.range())).from(1)
        : scope.with(self, Optional.empty());
  }

  private static boolean isAny(VariableText text, Type type, Scope scope) {
    return text.getInitial().size() == 1
        && text.getInitial().get(0) instanceof NameText name
        && name.getName().equals("any")
        && !scope.system().literals().has(type, "any");
  }
}
