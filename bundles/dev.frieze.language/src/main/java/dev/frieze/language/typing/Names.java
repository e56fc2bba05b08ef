package dev.frieze.language.typing;

import dev.frieze.language.parsing.Nodes;
import dev.frieze.language.syntax.AliasText;
import dev.frieze.language.syntax.ChannelText;
import dev.frieze.language.syntax.DefinitionText;
import dev.frieze.language.syntax.Member;
import dev.frieze.language.syntax.NameText;
import dev.frieze.language.syntax.ParamText;
import dev.frieze.language.syntax.ProcessText;
import dev.frieze.language.syntax.Term;
import dev.frieze.language.syntax.VariableText;
import dev.frieze.language.text.Refusal;
import dev.frieze.model.NearMiss;
import dev.frieze.model.SourceRange;
import dev.frieze.model.process.Domain;
import dev.frieze.model.process.Expr;
import dev.frieze.model.process.Formula;
import dev.frieze.model.process.Type;
import dev.frieze.model.process.Variable;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.TreeSet;
import org.eclipse.xtext.EcoreUtil2;
import org.jspecify.annotations.Nullable;

/** Finds what a name means. The innermost declaration wins, unless its place expects a literal. */
final class Names {
  private static final List<String> VALUES = List.of("true", "false", "none", "self", "deadlocked");

  private Names() {}

  static boolean is(Term term, String name) {
    return term instanceof NameText text && text.getName().equals(name);
  }

  static boolean mayBeLiteral(Term term, Scope scope) {
    return term instanceof NameText text
        && scope.system().literals().declaration(text.getName()).isPresent();
  }

  static Referent resolve(NameText text, @Nullable Type expected, Scope scope) {
    String name = text.getName();
    SourceRange range = Nodes.nameRange(text);
    if (expected != null
        && scope.system().literals().has(expected, name)
        && !hides(text, expected, scope)) {
      return literal(name, (Type.Enumeration) expected.present(), range, scope);
    }
    return declared(name, range, scope).orElseGet(() -> undeclared(name, expected, range, scope));
  }

  /** The declaration that a name sees, unless a binder hides it. */
  static Optional<Member> member(String name, Scope scope) {
    Declarations system = scope.system();
    return scope.locals().containsKey(name)
        ? Optional.empty()
        : scope
            .process()
            .map(process -> system.locals(process).get(name))
            .or(() -> Optional.ofNullable(system.globals().get(name)));
  }

  /** A member of the system or, with its owner, of a process. */
  static Referent of(Member member, Optional<Expr> owner, SourceRange range, Scope scope) {
    Declarations system = scope.system();
    scope.findings().use(range, member);
    if (member instanceof VariableText text) {
      Variable variable = system.variable(text);
      boolean indexed = variable.owner().filter(family -> !family.single()).isPresent();
      return new Referent.Cells(variable, indexed ? List.of(owner.orElseThrow()) : List.of());
    }
    if (member instanceof ParamText text) {
      return Referent.Known.of(new Expr.Param(system.parameter(text), range));
    }
    if (member instanceof ChannelText text) {
      return new Referent.Queues(system.channel(text), List.of());
    }
    if (member instanceof ProcessText text) {
      return new Referent.Processes(system.family(text));
    }
    if (member instanceof DefinitionText definition) {
      Referent.Callee callee = new Referent.Callee(definition, owner);
      return definition.getParameters().isEmpty()
          ? Definitions.expand(callee, List.of(), range, scope)
          : callee;
    }
    throw new Refusal(range, "'" + Nodes.name(member) + "' is a type, and a value is needed here");
  }

  static Refusal unknown(String name, @Nullable Type expected, SourceRange range, Scope scope) {
    Declarations system = scope.system();
    for (ProcessText process : system.all(ProcessText.class)) {
      if (system.locals(process).containsKey(name)) {
        return new Refusal(
            range,
            "'%s' belongs to %s; %s"
                .formatted(
                    name,
                    process.getName(),
                    process.getSize() == null
                        ? "write '" + process.getName() + "." + name + "'"
                        : "say whose, as in 'p." + name + "'"));
      }
    }
    List<String> wanted =
        expected != null && expected.present() instanceof Type.Enumeration enumeration
            ? enumeration.literals()
            : List.of();
    List<String> known = new ArrayList<>(wanted);
    known.addAll(new TreeSet<>(scope.locals().keySet()));
    scope.process().ifPresent(process -> known.addAll(system.locals(process).keySet()));
    system.globals().values().stream()
        .filter(member -> !(member instanceof AliasText))
        .forEach(member -> known.add(Nodes.name(member)));
    known.addAll(VALUES);
    if (expected == null) {
      known.addAll(system.literals().alphabet().letters());
    }
    scope.findings().offer(range, known);
    String hint = NearMiss.suggestion(name, known).orElse(NearMiss.hint(name, wanted));
    return new Refusal(range, "unknown name '" + name + "'" + hint);
  }

  /** Whether a binder or a variable of the expected type has the name of one of its literals. */
  private static boolean hides(NameText text, Type expected, Scope scope) {
    Scope.Local local = scope.locals().get(text.getName());
    if (local != null) {
      return local.value().orElseThrow(Findings.Abandoned::new) instanceof Formula.Atom atom
          && Types.alike(expected, atom.condition().type());
    }
    // An initial value cannot read a variable, and may be the literal of the variable's own name.
    return EcoreUtil2.getContainerOfType(text, VariableText.class) == null
        && member(text.getName(), scope).orElse(null) instanceof VariableText variable
        && Types.alike(expected, scope.system().variable(variable).type());
  }

  private static Optional<Referent> declared(String name, SourceRange range, Scope scope) {
    Scope.Local local = scope.locals().get(name);
    if (local != null) {
      local.declaration().ifPresent(declaration -> scope.findings().use(range, declaration));
      return Optional.of(new Referent.Known(local.value().orElseThrow(Findings.Abandoned::new)));
    }
    return member(name, scope)
        .map(
            member ->
                of(
                    member,
                    Declarations.owner(member)
                        .flatMap(process -> declared(Scope.SELF, range, scope))
                        .map(self -> self.value(null, range)),
                    range,
                    scope));
  }

  private static Referent undeclared(
      String name, @Nullable Type expected, SourceRange range, Scope scope) {
    return switch (name) {
      case "true", "false" -> Referent.Known.of(Types.truth(name.equals("true"), range));
      case "none" -> Referent.Known.of(none(expected, range));
      case "deadlocked" -> Referent.Known.of(new Expr.Deadlocked(range));
      default -> literal(name, enumeration(name, expected, range, scope), range, scope);
    };
  }

  private static Type.Enumeration enumeration(
      String name, @Nullable Type expected, SourceRange range, Scope scope) {
    List<Type.Enumeration> types = scope.system().literals().typesOf(name);
    if (types.isEmpty()) {
      throw switch (name) {
        case Scope.SELF -> new Refusal(range, "'self' has a meaning only inside a process");
        case Transfers.WILDCARD -> new Refusal(range, "'_' stands only for a field of a message");
        case "any" ->
            new Refusal(
                range,
                "'any' is only an initial value; a rule chooses with a parameter, as in 'rule r(v: 0..3)'");
        default -> unknown(name, expected, range, scope);
      };
    }
    if (expected != null && expected.present() instanceof Type.Enumeration wanted) {
      throw new Refusal(
          range,
          "'"
              + name
              + "' is not "
              + Types.describe(wanted)
              + NearMiss.suggestion(name, wanted.literals()).orElse(""));
    }
    if (expected == null && types.size() > 1) {
      throw new Findings.Untyped(
          range,
          "'" + name + "' is a literal of several enumerations, and nothing here says which");
    }
    return types.get(0);
  }

  private static Expr none(@Nullable Type expected, SourceRange range) {
    if (expected == null) {
      throw new Findings.Untyped(range, "nothing here says of which type this 'none' is");
    }
    return new Expr.Constant(Domain.NONE, new Type.Maybe(expected.present()), range);
  }

  private static Referent literal(
      String name, Type.Enumeration type, SourceRange range, Scope scope) {
    scope.findings().use(range, scope.system().literals().declaration(name).orElseThrow());
    return Referent.Known.of(
        new Expr.Constant(scope.system().literals().place(type, name), type, range));
  }
}
