package dev.frieze.symbolic.counters;

import dev.frieze.model.process.Binder;
import dev.frieze.model.process.Domain;
import dev.frieze.model.process.Expr;
import dev.frieze.model.process.Instance;
import dev.frieze.model.process.Rule;
import dev.frieze.model.process.Statement;
import dev.frieze.model.process.Storage;
import dev.frieze.model.process.Type;
import dev.frieze.model.process.Variable;
import dev.frieze.symbolic.local.Uncountable;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * A counter program has one initial state. Where the model leaves a choice of locals or of ids, the
 * program opens with steps that make any such choice, behind a flag.
 */
final class Opening {
  private static final String NAME = "choose_";

  private final Instance model;
  private final Countability countability;
  private final List<Choice> choices = new ArrayList<>();
  private Optional<Variable> uneven = Optional.empty();
  private boolean named;
  private boolean chooses;

  private record Choice(String name, List<Binder> parameters, Statement statement) {}

  Opening(Instance model, Countability countability) {
    this.model = model;
    this.countability = countability;
    for (Variable variable : model.system().variables()) {
      Storage storage = model.storage(variable);
      if (storage.cells() > 0 && countability.isLocal(storage)) {
        local(variable, storage);
      } else if (storage.cells() > 0 && countability.isId(storage.type())) {
        token(variable, storage);
      }
    }
    if (chooses && uneven.isPresent()) {
      throw new Uncountable(
          uneven.get().range(),
          "'"
              + uneven.get().name()
              + "' starts differently in each process, while locals have a choice of values");
    }
  }

  /** The rules that make the choices, those of the tracked processes among them; often none. */
  List<Rule> rules(List<Variable> pins, Extension extension) {
    boolean alike = !named && uneven.isEmpty() && choices.isEmpty();
    boolean onePerFamily =
        pins.stream().map(Variable::type).filter(Type.Id.class::isInstance).distinct().count()
            == pins.size();
    List<Choice> all = new ArrayList<>(choices);
    if (!alike || !onePerFamily) {
      pins.forEach(pin -> all.add(any(Forms.read(pin))));
    }
    if (all.isEmpty()) {
      return List.of();
    }
    Expr.Read flag = extension.flag("opening", true);
    all.add(new Choice("begin", List.of(), Forms.assign(flag, Forms.FALSE)));
    return all.stream().map(c -> extension.rule(c.name, c.parameters, flag, c.statement)).toList();
  }

  /** The rule that tracks another process. */
  static Rule rebinding(Variable pin, Extension extension) {
    Choice choice = any(Forms.read(pin));
    return extension.rule(choice.name, choice.parameters, Forms.TRUE, choice.statement);
  }

  private static Choice any(Expr.Read cell) {
    Binder value = new Binder("value", cell.type(), 1, Forms.NOWHERE);
    return new Choice(
        NAME + cell.variable().name(), List.of(value), Forms.assign(cell, Forms.bound(value)));
  }

  private void token(Variable variable, Storage storage) {
    List<Integer> codes = model.initialCodes(storage.base()).boxed().toList();
    named |= codes.stream().anyMatch(code -> storage.value(code) != Domain.NONE);
    if (codes.size() == storage.codes()) {
      Domain.tuples(storage.extents()).forEach(at -> choices.add(any(cell(variable, storage, at))));
    } else if (codes.size() > 1) {
      throw new Uncountable(
          variable.range(),
          "'" + variable.name() + "' may start with some processes but not with others");
    }
  }

  private void local(Variable variable, Storage storage) {
    List<Integer> codes = model.initialCodes(storage.base()).boxed().toList();
    for (int cell = storage.base(); cell < storage.base() + storage.cells(); cell++) {
      List<Integer> own = model.initialCodes(cell).boxed().toList();
      chooses |= own.size() > 1;
      uneven = own.equals(codes) ? uneven : Optional.of(variable);
    }
    int owner =
        IntStream.range(0, storage.indices().size())
            .filter(i -> countability.isId(storage.indices().get(i)))
            .findFirst()
            .orElseThrow();
    Binder process = new Binder("process", storage.indices().get(owner), 1, Forms.NOWHERE);
    for (List<Long> at :
        Domain.tuples(storage.extents())
            .filter(at -> at.get(owner) == 0 && codes.size() > 1)
            .toList()) {
      List<Expr> indices = new ArrayList<>(cell(variable, storage, at).operands());
      indices.set(owner, Forms.bound(process));
      for (int code : codes) {
        Expr value = Forms.constant(storage.value(code), variable.type());
        choices.add(
            new Choice(
                NAME + variable.name() + "_" + variable.type().spell(storage.value(code)),
                List.of(process),
                Forms.assign(new Expr.Read(variable, indices, Forms.NOWHERE), value)));
      }
    }
  }

  private static Expr.Read cell(Variable variable, Storage storage, List<Long> at) {
    return new Expr.Read(
        variable,
        IntStream.range(0, at.size())
            .mapToObj(i -> Forms.constant(at.get(i), storage.indices().get(i)))
            .toList(),
        Forms.NOWHERE);
  }
}
