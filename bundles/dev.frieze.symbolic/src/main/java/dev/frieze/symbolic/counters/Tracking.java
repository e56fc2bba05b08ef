package dev.frieze.symbolic.counters;

import dev.frieze.model.process.Binder;
import dev.frieze.model.process.Formula;
import dev.frieze.model.process.Instance;
import dev.frieze.model.process.TemporalProperty;
import dev.frieze.model.process.Type;
import dev.frieze.symbolic.check.Justice;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Counter abstraction save a few: the processes that temporal formulas and fairness are about. Each
 * is named by one more token, which no rule changes.
 *
 * @param binders for each binder that needs one, its token
 */
public record Tracking(Map<Binder, Token> binders) {
  public static final Tracking NONE = new Tracking(Map.of());

  /** Binders that are never in scope together share a token. */
  public record Token(Type type, int number, boolean fairness) {}

  /** What some properties need, with the fairness of their system. */
  public static Tracking of(Instance model, List<TemporalProperty> properties) {
    Countability countability = new Countability(model);
    Map<Binder, Token> binders = new LinkedHashMap<>();
    properties.stream()
        .flatMap(property -> property.formula().walk())
        .filter(Formula.Quantified.class::isInstance)
        .map(formula -> ((Formula.Quantified) formula).binder())
        .forEach(binder -> binders.put(binder, new Token(binder.type(), binder.slot(), false)));
    for (Justice justice : properties.isEmpty() ? List.<Justice>of() : Justice.of(model.system())) {
      List<Binder> own = justice.binders();
      for (int i = 0; i < own.size(); i++) {
        binders.put(own.get(i), new Token(own.get(i).type(), i, true));
      }
    }
    binders.keySet().removeIf(binder -> !countability.isId(binder.type()));
    return new Tracking(binders);
  }

  public List<Token> tokens() {
    return binders.values().stream().distinct().toList();
  }

  /** The same tokens, for every binder of another tracking that can use them. */
  public Tracking sharedWith(Tracking other) {
    Map<Binder, Token> more = new LinkedHashMap<>(binders);
    other.binders.forEach(
        (binder, token) ->
            more.computeIfAbsent(binder, b -> binders.containsValue(token) ? token : null));
    return new Tracking(more);
  }

  /** Whether it has a token for each binder of another, and none to spare. */
  public boolean serves(Tracking other) {
    return binders.keySet().containsAll(other.binders.keySet())
        && tokens().size() == other.tokens().size();
  }
}
