package dev.frieze.language.typing;

import dev.frieze.language.parsing.Nodes;
import dev.frieze.language.syntax.Arguments;
import dev.frieze.language.syntax.DefinitionText;
import dev.frieze.language.syntax.NameText;
import dev.frieze.language.syntax.PathText;
import dev.frieze.language.syntax.Term;
import dev.frieze.language.text.Refusal;
import dev.frieze.model.NearMiss;
import dev.frieze.model.SourceRange;
import dev.frieze.model.process.Expr;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The functions that every model has. A definition of the same name hides one. */
public final class Builtins {
  public static final List<String> NAMES = List.of("index", "succ", "pred", "len", "head");

  private Builtins() {}

  static boolean mayBeMessage(Term term) {
    return term instanceof PathText path
        && Names.is(path.getHead(), "head")
        && path.getSuffixes().size() == 1;
  }

  /** What the head and the first suffix of a path give, where they call a built-in function. */
  static Optional<Referent> call(PathText path, Scope scope) {
    if (!(path.getHead() instanceof NameText function
        && path.getSuffixes().get(0) instanceof Arguments arguments)) {
      return Optional.empty();
    }
    String name = function.getName();
    if (Names.member(name, scope).orElse(null) instanceof DefinitionText) {
      return Optional.empty();
    }
    if (!NAMES.contains(name)) {
      List<String> known = new ArrayList<>(NAMES);
      scope.system().all(DefinitionText.class).forEach(other -> known.add(other.getName()));
      throw known.contains(name)
          ? Names.unknown(name, null, Nodes.range(function), scope)
          : new Refusal(
              Nodes.range(function),
              "unknown function '" + name + "'" + NearMiss.hint(name, known));
    }
    SourceRange range = Nodes.span(function, arguments);
    if (arguments.getValues().size() != 1) {
      throw new Refusal(range, "'" + name + "' takes one argument");
    }
    return Optional.of(apply(name, arguments.getValues().get(0), range, scope.deeper(path)));
  }

  private static Referent apply(String name, Term argument, SourceRange range, Scope scope) {
    if (name.equals("len") || name.equals("head")) {
      Referent.Queues queue = Paths.queue(argument, scope);
      if (name.equals("len")) {
        return Referent.Known.of(new Expr.Length(queue.channel(), queue.indices(), range));
      }
      return queue.channel().fields().size() > 1
          ? new Referent.Message(queue.channel(), queue.indices())
          : Referent.Known.of(new Expr.Head(queue.channel(), queue.indices(), 0, range));
    }
    Expr process = Paths.process(Terms.value(argument, null, scope), Nodes.range(argument));
    return Referent.Known.of(
        name.equals("index")
            ? new Expr.Index(process, range)
            : new Expr.Neighbour(process, name.equals("succ") ? 1 : -1, range));
  }
}
