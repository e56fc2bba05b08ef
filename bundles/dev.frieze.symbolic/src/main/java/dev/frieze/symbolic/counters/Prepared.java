package dev.frieze.symbolic.counters;

import dev.frieze.model.Budget;
import dev.frieze.model.process.Binder;
import dev.frieze.model.process.Expr;
import dev.frieze.model.process.Instance;
import dev.frieze.model.process.Rule;
import dev.frieze.model.process.State;
import dev.frieze.model.process.Storage;
import dev.frieze.model.process.Variable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * A model as the translation needs it: with tokens for the tracked processes, an opening that makes
 * the initial choices, and perhaps serial resets. It is still a system of processes.
 *
 * @param instance its rules are all but those of the opening
 * @param rebindings by token, the rule that tracks another process
 * @param serialised the model's rules that now take several steps
 */
record Prepared(
    Instance instance,
    Expr busy,
    List<Rule> opening,
    Map<Binder, Variable> pins,
    Map<Variable, Rule> rebindings,
    List<Rule> serialised) {
  static Prepared of(Instance model, Tracking tracking, Set<String> serial, Budget budget) {
    Countability countability = new Countability(model);

    Extension extension = new Extension(model);
    Map<Tracking.Token, Variable> tokens = new LinkedHashMap<>();
    Map<Variable, Rule> rebindings = new LinkedHashMap<>();
    for (Tracking.Token token : tracking.tokens()) {
      Variable pin = extension.declare(token.fairness() ? "watched" : "tracked", token.type(), 0);
      tokens.put(token, pin);
      rebindings.put(pin, Opening.rebinding(pin, extension));
    }
    Map<Binder, Variable> pins = new HashMap<>();
    tracking.binders().forEach((binder, token) -> pins.put(binder, tokens.get(token)));
    List<Rule> opening =
        new Opening(model, countability).rules(List.copyOf(tokens.values()), extension);
    Serialising serialising = new Serialising(model, countability, budget);
    List<List<Rule>> parts =
        model.system().rules().stream()
            .map(
                rule ->
                    serial.contains(rule.fullName())
                        ? serialising.split(rule, extension)
                        : List.of(rule))
            .toList();
    List<Rule> rules = new ArrayList<>();
    for (List<Rule> part : parts) {
      Rule first = part.get(0);
      rules.add(
          Extension.changed(
              first, Forms.and(Forms.not(extension.busy()), first.guard()), first.body()));
      rules.addAll(part.subList(1, part.size()));
    }
    return new Prepared(
        extension.instance(rules),
        extension.busy(),
        opening,
        pins,
        rebindings,
        parts.stream().filter(part -> part.size() > 1).map(part -> part.get(0)).toList());
  }

  /** A state of the model, with the tracked processes, and with all flags down. */
  State widened(Instance model, State state, Map<Binder, Long> bound) {
    int[] codes = new int[instance.cells()];
    List<Variable> variables = model.system().variables();
    int own = variables.stream().mapToInt(variable -> model.storage(variable).cells()).sum();
    int[] narrow = state.codes();
    System.arraycopy(narrow, 0, codes, 0, own);
    System.arraycopy(narrow, own, codes, own + codes.length - narrow.length, narrow.length - own);
    rebindings.keySet().forEach(pin -> put(codes, pin, 0));
    bound.forEach(
        (binder, value) ->
            Optional.ofNullable(pins.get(binder)).ifPresent(pin -> put(codes, pin, value)));
    return new State(codes);
  }

  private void put(int[] codes, Variable pin, long process) {
    Storage storage = instance.storage(pin);
    codes[storage.base()] = storage.code(process);
  }
}
