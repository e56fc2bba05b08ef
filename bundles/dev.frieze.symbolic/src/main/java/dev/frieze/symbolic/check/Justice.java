package dev.frieze.symbolic.check;

import dev.frieze.model.process.Binder;
import dev.frieze.model.process.Expr;
import dev.frieze.model.process.ProcessSystem;
import dev.frieze.model.process.Rule;
import java.util.List;
import java.util.stream.Stream;

/** What a fair path does infinitely often, for each value of some binders. In the model's terms. */
public sealed interface Justice {
  List<Binder> binders();

  static List<Justice> of(ProcessSystem system) {
    return Stream.<Justice>concat(
            system.fairness().stream().map(fair -> new Visit(fair.binders(), fair.condition())),
            system.rules().stream().filter(Rule::fair).map(Service::new))
        .toList();
  }

  /** It is in a state that meets a condition. */
  record Visit(List<Binder> binders, Expr condition) implements Justice {}

  /** A process takes a rule, or cannot. */
  record Service(Rule rule) implements Justice {
    @Override
    public List<Binder> binders() {
      return List.of(rule.self());
    }
  }
}
