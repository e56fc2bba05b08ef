package dev.frieze.symmetry;

import dev.frieze.automata.Allowance;
import dev.frieze.automata.Automaton;
import dev.frieze.automata.Extent;
import dev.frieze.automata.Languages;
import dev.frieze.automata.Tracks;
import dev.frieze.automata.Word;
import dev.frieze.model.Action;
import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A system's steps, action by action. The image of all steps together can cost the square of their
 * automaton, or far more without determinism. That of one action mostly lies within a few actions,
 * so one by one their costs only add up.
 */
final class Actions {
  /** An image that is spread over more actions than this is held against all the steps. */
  private static final int MOST_TARGETS = 8;

  /** Steps that cost less than this are not worth taking apart. */
  private static final long CHEAP = 2_000;

  private final List<Action> actions;
  private final Automaton valid;
  private final Map<Action, Automaton> validSteps = new HashMap<>();
  private final Int2ObjectMap<List<Action>> byPair = new Int2ObjectOpenHashMap<>();

  Actions(List<Action> actions, Automaton valid) {
    this.actions = actions;
    this.valid = valid;
  }

  /** An action's steps between valid words. */
  synchronized Automaton steps(Action action, Allowance allowance) {
    return validSteps.computeIfAbsent(
        action, unused -> action.steps().within(valid, allowance).pairs().reduced(allowance));
  }

  /** Whether the actions promise to be quicker than the automaton of all their steps. */
  boolean areCheaperThan(Automaton all, Mapping mapping) {
    long apart = actions.stream().mapToLong(action -> mapping.cost(action.steps().pairs())).sum();
    return actions.size() > 1
        && (!all.isDeterministic() || mapping.cost(all) > Math.max(CHEAP, apart));
  }

  /** A step whose image is none of all the steps. */
  Optional<Mapping.Escape> escape(
      Mapping mapping, Automaton all, Extent extent, Allowance allowance) {
    Optional<Mapping.Escape> best = Optional.empty();
    int longest = extent.longest();
    for (int i = 0;
        i < actions.size() && longest >= 0 && (best.isEmpty() || extent.shortest());
        i++) {
      Optional<Mapping.Escape> found = escape(actions.get(i), mapping, all, longest, allowance);
      if (found.isPresent()) {
        best = found;
        longest = found.get().word().length() - 1;
      }
    }
    return best;
  }

  /** Begins with the action as the only target, and adds each other that the image turns up in. */
  private Optional<Mapping.Escape> escape(
      Action action, Mapping mapping, Automaton all, int longest, Allowance allowance) {
    Automaton own = steps(action, allowance);
    Automaton targets = own;
    for (int count = 1; ; count++) {
      Optional<Mapping.Escape> escape =
          mapping.escapes(own, targets, Tracks.TWO, new Extent(1, longest), allowance).stream()
              .findFirst();
      if (escape.isEmpty() || !all.accepts(escape.get().image())) {
        return escape;
      }
      targets =
          count == MOST_TARGETS
              ? all
              : Languages.union(
                  List.of(targets, steps(making(escape.get().image()), allowance)), allowance);
    }
  }

  /** An action that makes a step. It is among those that use the step's rarest pair of letters. */
  private synchronized Action making(Word step) {
    if (byPair.isEmpty()) {
      for (Action action : actions) {
        for (int pair : action.steps().pairs().symbols()) {
          byPair.computeIfAbsent(pair, (int unused) -> new ArrayList<>()).add(action);
        }
      }
    }
    return Arrays.stream(step.toArray())
        .mapToObj(byPair::get)
        .min(Comparator.comparingInt(List::size))
        .orElse(actions)
        .stream()
        .filter(action -> action.steps().pairs().accepts(step))
        .findFirst()
        .orElseThrow();
  }
}
