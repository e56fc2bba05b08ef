package dev.frieze.symbolic.counters;

import dev.frieze.model.process.Binder;
import dev.frieze.model.process.Domain;
import dev.frieze.model.process.Expr;
import dev.frieze.model.process.Family;
import dev.frieze.model.process.Instance;
import dev.frieze.model.process.ProcessSystem;
import dev.frieze.model.process.Rule;
import dev.frieze.model.process.Statement;
import dev.frieze.model.process.Type;
import dev.frieze.model.process.Variable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;

/** A system with more variables and other rules, in the making. */
final class Extension {
  private final Instance model;
  private final List<Variable> variables;
  private final Map<List<Object>, Variable> memories = new HashMap<>();
  private final List<Variable> flags = new ArrayList<>();

  /** The process that takes the steps that are no process's of the model. */
  private final Family stagehand;

  Extension(Instance model) {
    this.model = model;
    variables = new ArrayList<>(model.system().variables());
    stagehand = new Family("", Forms.number(1), true, Forms.NOWHERE);
  }

  Variable declare(String name, Type type, long initial) {
    Variable variable =
        new Variable(
            variables.size(),
            name,
            Optional.empty(),
            List.of(),
            type,
            List.of(Forms.constant(initial, type)),
            Forms.NOWHERE);
    variables.add(variable);
    return variable;
  }

  /** Keeps a binder's value between the steps of one rule. All rules share these. */
  Expr.Read memory(Binder binder) {
    Type type = new Type.Maybe(binder.type().present());
    return Forms.read(
        memories.computeIfAbsent(
            List.of(type, binder.slot()),
            key -> declare("saved_" + binder.name(), type, Domain.NONE)));
  }

  /** While a flag is up, the model's own rules wait. */
  Expr.Read flag(String name, boolean up) {
    flags.add(declare(name, Type.Bool.TYPE, up ? 1 : 0));
    return Forms.read(flags.get(flags.size() - 1));
  }

  Expr busy() {
    return Forms.any(flags.stream().<Expr>map(Forms::read).toList());
  }

  /** A rule of no process. Its parameters have slots from 1. */
  Rule rule(String name, List<Binder> parameters, Expr guard, Statement body) {
    Binder self = new Binder("self", new Type.Id(stagehand), 0, Forms.NOWHERE);
    return new Rule(
        name,
        stagehand,
        self,
        parameters,
        guard,
        OptionalInt.empty(),
        List.of(body),
        false,
        Forms.NOWHERE);
  }

  static Rule changed(Rule rule, Expr guard, List<Statement> body) {
    return new Rule(
        rule.name(),
        rule.family(),
        rule.self(),
        rule.parameters(),
        guard,
        rule.event(),
        body,
        rule.fair(),
        rule.range());
  }

  Instance instance(List<Rule> rules) {
    ProcessSystem system = model.system();
    return Instance.of(
        new ProcessSystem(
            system.name(),
            system.parameters(),
            system.families(),
            variables,
            system.channels(),
            rules,
            system.fairness(),
            List.of(),
            Optional.empty(),
            system.events(),
            system.literals(),
            system.claims(),
            system.range()),
        model.parameters());
  }
}
