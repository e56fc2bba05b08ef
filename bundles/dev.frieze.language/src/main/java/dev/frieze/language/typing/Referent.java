package dev.frieze.language.typing;

import dev.frieze.language.syntax.DefinitionText;
import dev.frieze.language.syntax.Term;
import dev.frieze.language.text.Refusal;
import dev.frieze.model.SourceRange;
import dev.frieze.model.process.Channel;
import dev.frieze.model.process.Expr;
import dev.frieze.model.process.Family;
import dev.frieze.model.process.Formula;
import dev.frieze.model.process.Type;
import dev.frieze.model.process.Variable;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a name stands for, with the indices, fields and arguments that have followed it so far. */
sealed interface Referent {
  /** Its value, where the text ends here. */
  Expr value(@Nullable Type expected, SourceRange range);

  /** A value. It is temporal only as the argument of a definition. */
  record Known(Formula formula) implements Referent {
    static Referent of(Expr value) {
      return new Known(new Formula.Atom(value));
    }

    @Override
    public Expr value(@Nullable Type expected, SourceRange range) {
      if (!(formula instanceof Formula.Atom atom)) {
        throw Formulas.misplaced(range);
      }
      return atom.condition() instanceof Expr.Bound bound
          ? new Expr.Bound(bound.binder(), range)
          : atom.condition();
    }
  }

  /** A variable, or a part of one. */
  record Cells(Variable variable, List<Expr> indices) implements Referent {
    @Override
    public Expr.Read value(@Nullable Type expected, SourceRange range) {
      if (indices.size() < variable.indices().size()) {
        Type index = variable.indices().get(indices.size()).type();
        throw new Refusal(
            range, "'" + variable.name() + "' is an array; index it with " + Types.describe(index));
      }
      return new Expr.Read(variable, indices, range);
    }
  }

  /** A channel, or some of its queues. */
  record Queues(Channel channel, List<Expr> indices) implements Referent {
    @Override
    public Expr value(@Nullable Type expected, SourceRange range) {
      throw new Refusal(
          range, "'" + channel.name() + "' is a channel; read it with 'head(…)' or 'len(…)'");
    }
  }

  /** The head of a queue of tuples. */
  record Message(Channel channel, List<Expr> indices) implements Referent {
    @Override
    public Expr value(@Nullable Type expected, SourceRange range) {
      throw new Refusal(
          range,
          "a message of '"
              + channel.name()
              + "' is a tuple; choose a field, from '.1' to '."
              + channel.fields().size()
              + "'");
    }
  }

  /** A family, or a single process. */
  record Processes(Family family) implements Referent {
    @Override
    public Expr value(@Nullable Type expected, SourceRange range) {
      if (!family.single()) {
        throw new Refusal(
            range,
            "'"
                + family.name()
                + "' is a family; choose a member with '"
                + family.name()
                + "[…]' or a quantifier");
      }
      return new Expr.Constant(0, new Type.Id(family), range);
    }
  }

  /** A definition that still needs its arguments. */
  record Callee(DefinitionText definition, Optional<Expr> self) implements Referent {
    @Override
    public Expr value(@Nullable Type expected, SourceRange range) {
      throw Definitions.wrongCount(definition, 0, range);
    }
  }

  /** The body of a definition, with its arguments in scope. */
  record Expansion(Term body, Scope scope) implements Referent {
    @Override
    public Expr value(@Nullable Type expected, SourceRange range) {
      return Sizes.check(Terms.value(body, expected, scope));
    }
  }
}
