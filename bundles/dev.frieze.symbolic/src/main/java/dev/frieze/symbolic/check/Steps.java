package dev.frieze.symbolic.check;

import dev.frieze.symbolic.bdd.Bdd;
import dev.frieze.symbolic.bdd.Chaining;
import dev.frieze.symbolic.bdd.Diagrams;
import dev.frieze.symbolic.bdd.Relation;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * A partitioned transition relation, held twice: in large clusters for single steps, and in parts
 * that each write the same bits, for chaining.
 */
final class Steps {
  /** Up to this many moves that write the same bits stay apart, since each then squares well. */
  private static final int APART = 4;

  private final Diagrams diagrams;
  private final List<Relation> parts = new ArrayList<>();
  private final Chaining forwards;
  private final Chaining backwards;
  private List<Relation> clusters = List.of();
  private int clustered;
  private int reversed;

  Steps(Diagrams diagrams) {
    this.diagrams = diagrams;
    forwards = new Chaining(diagrams, Optional.empty());
    backwards = new Chaining(diagrams, Optional.empty());
  }

  void add(List<Moves.Compiled> moves) {
    Map<BitSet, List<Relation>> alike = new LinkedHashMap<>();
    for (Moves.Compiled move : moves) {
      alike.computeIfAbsent(move.relation().written(), b -> new ArrayList<>()).add(move.relation());
    }
    for (List<Relation> group : alike.values()) {
      for (Relation part : group.size() > APART ? Relation.clustered(group) : group) {
        parts.add(part);
        forwards.add(part);
      }
    }
  }

  Bdd successors(Bdd states) {
    return image(states, UnaryOperator.identity());
  }

  Bdd predecessors(Bdd states) {
    return image(states, Relation::reversed);
  }

  /** The states, and some that they lead to: more, unless there are no more. */
  Bdd spread(Bdd states) {
    return forwards.round(states, diagrams.one());
  }

  /** The states that lead to a goal, among some that no step leaves. */
  Bdd ancestors(Bdd goal, Bdd closed) {
    for (; reversed < parts.size() && !goal.isEmpty(); reversed++) {
      backwards.add(parts.get(reversed).reversed());
    }
    return backwards.closure(goal, closed);
  }

  /** The same, by paths that keep to a corridor until the goal. */
  Bdd ancestors(Bdd goal, Bdd corridor, Bdd closed) {
    if (goal.isEmpty() || corridor.isSame(closed)) {
      return ancestors(goal, closed);
    }
    Chaining confined = new Chaining(diagrams, Optional.of(corridor.simplified(closed)));
    parts.forEach(part -> confined.add(part.reversed()));
    Bdd ancestors = confined.closure(goal, corridor);
    confined.drop();
    return ancestors;
  }

  private Bdd image(Bdd states, UnaryOperator<Relation> direction) {
    if (states.isEmpty()) {
      return states;
    }
    if (clustered < parts.size()) {
      clusters =
          Relation.joined(clusters, Relation.clustered(parts.subList(clustered, parts.size())));
      clustered = parts.size();
    }
    return diagrams.scoped(
        () -> diagrams.any(clusters.stream().map(c -> direction.apply(c).image(states)).toList()));
  }
}
