package dev.frieze.language.typing;

import dev.frieze.language.parsing.Nodes;
import dev.frieze.language.syntax.BinderText;
import dev.frieze.language.syntax.DefinitionText;
import dev.frieze.language.syntax.ProcessText;
import dev.frieze.language.text.Limits;
import dev.frieze.language.text.Refusal;
import dev.frieze.model.SourceRange;
import dev.frieze.model.process.Binder;
import dev.frieze.model.process.Expr;
import dev.frieze.model.process.Formula;
import dev.frieze.model.process.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;

/**
 * What a term can see where it stands.
 *
 * @param slot the first that no binder in scope has
 * @param depth how many terms and blocks enclose this one, through definitions too
 * @param expanding the definitions whose bodies enclose it
 */
record Scope(
    Declarations system,
    Optional<ProcessText> process,
    Map<String, Local> locals,
    int slot,
    int depth,
    List<DefinitionText> expanding) {
  static final String SELF = "self";

  /** A binder or an argument. It has no value if its declaration has an error. */
  record Local(Optional<EObject> declaration, Optional<Formula> value) {}

  static Scope of(Declarations system, Optional<ProcessText> process) {
    return new Scope(system, process, Map.of(), 0, 0, List.of());
  }

  Findings findings() {
    return system.findings();
  }

  Scope deeper(EObject element) {
    system.spend();
    if (depth >= Limits.DEPTH) {
      throw Sizes.tooDeep(Nodes.range(element));
    }
    return new Scope(system, process, locals, slot, depth + 1, expanding);
  }

  /** A binder in the next slot, which {@link #with} then takes. */
  Binder binder(String name, Type type, SourceRange range) {
    if (slot >= Binder.SLOTS) {
      throw new Refusal(
          range, "too many names are bound at once here; the limit is " + Binder.SLOTS);
    }
    return new Binder(name, type, slot, range);
  }

  Scope with(Binder binder, Optional<EObject> declaration) {
    Formula value = new Formula.Atom(new Expr.Bound(binder, binder.range()));
    return with(binder.name(), new Local(declaration, Optional.of(value))).from(binder.slot() + 1);
  }

  Scope with(String name, Local local) {
    Map<String, Local> more = new HashMap<>(locals);
    more.put(name, local);
    return new Scope(system, process, more, slot, depth, expanding);
  }

  Scope withSelf(Expr self) {
    return with(SELF, new Local(Optional.empty(), Optional.of(new Formula.Atom(self))));
  }

  /** Binds each name in turn, and adds its binder to the list. */
  Scope bind(List<BinderText> texts, List<Binder> binders) {
    findings().distinct("name", texts);
    List<Type> types = findings().all(texts, text -> TypeTexts.scalar(text.getType(), this));
    Scope inner = this;
    for (int i = 0; i < texts.size(); i++) {
      BinderText text = texts.get(i);
      Binder binder = inner.binder(text.getName(), types.get(i), Nodes.nameRange(text));
      binders.add(binder);
      inner = inner.with(binder, Optional.of(text));
    }
    return inner;
  }

  /** Keeps clear of a formula's own slots, so that it can be moved under the binders to come. */
  Scope beyond(Formula formula) {
    Sizes.check(formula);
    Stream<Binder> inAtoms =
        formula
            .atoms()
            .flatMap(Expr::walk)
            .flatMap(e -> Stream.ofNullable(e instanceof Expr.Quantified q ? q.binder() : null));
    Stream<Binder> outside =
        formula
            .walk()
            .flatMap(f -> Stream.ofNullable(f instanceof Formula.Quantified q ? q.binder() : null));
    return from(Stream.concat(inAtoms, outside).mapToInt(Binder::slot).max().orElse(-1) + 1);
  }

  /** The scope of a definition's body, before its arguments are bound. */
  Scope inside(DefinitionText definition) {
    List<DefinitionText> longer = new ArrayList<>(expanding);
    longer.add(definition);
    return new Scope(system, Declarations.owner(definition), Map.of(), slot, depth, longer);
  }

  Scope from(int free) {
    return new Scope(system, process, locals, Math.max(slot, free), depth, expanding);
  }
}
