package dev.frieze.language.typing;

import dev.frieze.language.parsing.Nodes;
import dev.frieze.language.syntax.BinderText;
import dev.frieze.language.syntax.DefinitionText;
import dev.frieze.language.syntax.Term;
import dev.frieze.language.text.Refusal;
import dev.frieze.model.SourceRange;
import dev.frieze.model.process.Binder;
import dev.frieze.model.process.Family;
import dev.frieze.model.process.Formula;
import dev.frieze.model.process.Type;
import java.util.List;
import java.util.Optional;

/** Writes out named definitions. An argument stands wherever the body names its parameter. */
final class Definitions {
  private Definitions() {}

  static Referent.Expansion expand(
      Referent.Callee callee, List<Term> arguments, SourceRange range, Scope caller) {
    DefinitionText definition = callee.definition();
    if (caller.expanding().contains(definition)) {
      throw new Refusal(
          range, "'" + definition.getName() + "' uses itself; a definition cannot be recursive");
    }
    if (arguments.size() != definition.getParameters().size()) {
      throw wrongCount(definition, arguments.size(), range);
    }
    if (caller.system().isFaulty(definition)) {
      throw new Findings.Abandoned();
    }
    Scope inner = caller.inside(definition);
    if (callee.self().isPresent()) {
      inner = inner.withSelf(callee.self().get()).beyond(new Formula.Atom(callee.self().get()));
    }
    for (int i = 0; i < arguments.size(); i++) {
      BinderText parameter = definition.getParameters().get(i);
      Type type = TypeTexts.parameter(parameter.getType(), inner);
      Formula value =
          type instanceof Type.Bool
              ? Formulas.formula(arguments.get(i), caller)
              : new Formula.Atom(Terms.fitted(arguments.get(i), type, caller));
      inner =
          inner
              .with(
                  parameter.getName(), new Scope.Local(Optional.of(parameter), Optional.of(value)))
              .beyond(value);
    }
    return new Referent.Expansion(definition.getBody(), inner);
  }

  /** Checks a definition on its own, so that one which nothing uses has its errors shown too. */
  static void check(DefinitionText definition, Scope outer) {
    outer.findings().distinct("name", definition.getParameters());
    Scope scope = outer.inside(definition);
    if (scope.process().isPresent()) {
      Family family = scope.system().family(scope.process().get());
      scope = Members.inProcess(Members.self(family, family.range()), scope);
    }
    for (BinderText parameter : definition.getParameters()) {
      Type type = TypeTexts.parameter(parameter.getType(), scope);
      Binder binder = scope.binder(parameter.getName(), type, Nodes.nameRange(parameter));
      scope = scope.with(binder, Optional.of(parameter));
    }
    try {
      Formulas.any(definition.getBody(), null, scope);
    } catch (Findings.Untyped untyped) {
      // Its value is a literal or none, and each use tells of which type.
      return;
    }
  }

  static Refusal wrongCount(DefinitionText definition, int given, SourceRange range) {
    int wanted = definition.getParameters().size();
    return new Refusal(
        range,
        "'%s' takes %d argument%s, not %d"
            .formatted(definition.getName(), wanted, wanted == 1 ? "" : "s", given));
  }
}
