package dev.frieze.symbolic.check;

import dev.frieze.symbolic.bdd.Bdd;
import dev.frieze.symbolic.bdd.Chaining;
import dev.frieze.symbolic.bdd.Diagrams;
import dev.frieze.symbolic.bdd.Relation;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A partitioned transition relation, held twice: in large clusters for single steps, and in small
 * parts for chaining. The steps that become known bit by bit are joined by what they write.
 */
final class Steps {
  /** Up to this many moves that write the same bits stay apart, since each then squares well. */
  private static final int APART = 4;

  private final Diagrams diagrams;
  private final List<Relation> parts = new ArrayList<>();
  private final Map<BitSet, Relation> growing = new LinkedHashMap<>();
  private final Chaining forwards;
  private @Nullable Chaining backwards;
  private List<Relation> clusters = List.of();
  private int clustered;

  Steps(Diagrams diagrams) {
    this.diagrams = diagrams;
    forwards = new Chaining(diagrams, Optional.empty());
  }

  void add(List<Moves.Compiled> moves) {
    Map<BitSet, List<Relation>> alike = new LinkedHashMap<>();
    for (Moves.Compiled move : moves) {
      Relation relation = move.relation();
      if (move.whole()) {
        alike.computeIfAbsent(relation.written(), bits -> new ArrayList<>()).add(relation);
      } else {
        Relation earlier = growing.get(relation.written());
        growing.put(relation.written(), relation.or(earlier == null ? relation : earlier));
        Optional.ofNullable(earlier).ifPresent(Relation::drop);
      }
    }
    for (List<Relation> group : alike.values()) {
      for (Relation part : group.size() > APART ? Relation.clustered(group) : group) {
        parts.add(part);
        forwards.add(part);
      }
    }
    Optional.ofNullable(backwards).ifPresent(Chaining::drop);
    backwards = null;
  }

  Bdd successors(Bdd states) {
    return image(states, UnaryOperator.identity());
  }

  Bdd predecessors(Bdd states) {
    return image(states, Relation::reversed);
  }

  /** The states, their successors within a bound, and perhaps more that they lead to. */
  Bdd spread(Bdd states, Bdd within) {
    Bdd more = forwards.round(states, within);
    for (Relation relation : growing.values()) {
      more = more.or(relation.image(more).and(within));
    }
    return more;
  }

  /** The states that lead to a goal, among some that no step leaves. */
  Bdd ancestors(Bdd goal, Bdd closed) {
    if (goal.isEmpty()) {
      return goal;
    }
    if (backwards == null) {
      backwards = reversed(Optional.empty());
    }
    return backwards.closure(goal, closed);
  }

  /** The same, by paths that keep to a corridor until the goal. */
  Bdd ancestors(Bdd goal, Bdd corridor, Bdd closed) {
    if (goal.isEmpty() || corridor.isSame(closed)) {
      return ancestors(goal, closed);
    }
    Chaining confined = reversed(Optional.of(corridor.simplified(closed)));
    Bdd ancestors = confined.closure(goal, corridor);
    confined.drop();
    return ancestors;
  }

  /** The parts are in the order in which runs first took them, so the last goes first. */
  private Chaining reversed(Optional<Bdd> corridor) {
    Chaining chaining = new Chaining(diagrams, corridor);
    List<Relation> all = new ArrayList<>(parts);
    Collections.reverse(all);
    all.addAll(growing.values());
    all.forEach(part -> chaining.add(part.reversed()));
    return chaining;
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
        () ->
            diagrams.any(
                Stream.concat(clusters.stream(), growing.values().stream())
                    .map(c -> direction.apply(c).image(states))
                    .toList()));
  }
}
