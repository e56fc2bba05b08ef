package dev.frieze.language;

import dev.frieze.automata.Allowance;
import dev.frieze.automata.Inclusion;
import dev.frieze.automata.Languages;
import dev.frieze.language.text.Diagnostic;
import dev.frieze.model.Action;
import dev.frieze.model.Descriptions;
import dev.frieze.model.Goal;
import dev.frieze.model.Invariant;
import dev.frieze.model.Requirement;
import dev.frieze.model.WordSystem;
import java.util.ArrayList;
import java.util.List;

/** Warns of the mistakes that make claims true, or requirements met, for no good reason. */
final class Vacuity {
  private Vacuity() {}

  static List<Diagnostic> warnings(WordSystem system, Allowance allowance) {
    if (system.valid().isEmpty()) {
      return List.of(Diagnostic.warning(system.range(), "no word is valid, so every claim holds"));
    }
    List<Diagnostic> warnings = new ArrayList<>();
    if (system.actions().isEmpty()) {
      warnings.add(
          Diagnostic.warning(system.range(), "the system has no action, so it has no steps"));
    }
    for (Action action : system.actions()) {
      if (action.steps().pairs().isEmpty()) {
        warnings.add(
            Diagnostic.warning(action.range(), "the action '" + action.name() + "' has no steps"));
      } else if (action.steps().within(system.valid(), allowance).pairs().isEmpty()) {
        warnings.add(
            Diagnostic.warning(
                action.range(),
                "the action '" + action.name() + "' has no steps between valid words"));
      }
    }
    if (system
        .initial()
        .filter(
            initial ->
                Inclusion.shortest(Languages.intersection(initial, system.valid()), allowance)
                    .isEmpty())
        .isPresent()) {
      for (Invariant invariant : system.claims(Invariant.class)) {
        warnings.add(
            Diagnostic.warning(
                invariant.range(), "no valid word is initial, so nothing is reachable"));
      }
    }
    for (Goal goal : system.claims(Goal.class)) {
      for (Requirement requirement : goal.requirements()) {
        if (requirement instanceof Requirement.Instance instance
            && !system.valid().accepts(instance.input())) {
          warnings.add(
              Diagnostic.warning(
                  goal.range(),
                  "'"
                      + Descriptions.of(instance, system.alphabet())
                      + "' asks nothing: its first word is not valid"));
        }
      }
    }
    return warnings;
  }
}
