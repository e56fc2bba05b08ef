package dev.frieze.explore.ctl;

import dev.frieze.model.process.Binder;
import dev.frieze.model.process.Domain;
import dev.frieze.model.process.Points;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Follows a formula's labels to a run that shows why it has its value. Where the value rests on all
 * paths, no one run can show more, and the run ends.
 */
final class Explanation {
  private final Layer layer;
  private final Points points;
  private final Walker walker;

  /**
   * A run so far, where its loop begins, and the values chosen for quantifiers, outermost first.
   */
  record Witness(Trail trail, OptionalInt loop, List<String> choices) {
    Witness choosing(Binder binder, long value) {
      String choice = binder.name() + " = " + binder.type().spell(value);
      return new Witness(trail, loop, Stream.concat(Stream.of(choice), choices.stream()).toList());
    }
  }

  private static final Comparator<Witness> SHORTER =
      Comparator.comparingInt(witness -> witness.trail().length);

  Explanation(Layer layer, Points points) {
    this.layer = layer;
    this.points = points;
    this.walker = new Walker(layer.graph(), points);
  }

  Trail start(int[] codes) {
    return walker.enter(Optional.empty(), codes);
  }

  /** Extends one of the trails that end where the formula has the given value, if any does. */
  Optional<Witness> of(Labelled formula, boolean value, List<Trail> trails) {
    List<Trail> starts =
        trails.stream().filter(trail -> formula.states().get(trail.state) == value).toList();
    if (starts.isEmpty()) {
      return Optional.empty();
    }
    if (formula instanceof Labelled.Not not) {
      return of(not.body(), !value, starts);
    }
    if (formula instanceof Labelled.And and) {
      Stream<Witness> both =
          Stream.of(and.left(), and.right()).flatMap(side -> of(side, value, starts).stream());
      return value
          ? both.max(SHORTER.thenComparing(witness -> witness.loop().isPresent()))
          : both.min(SHORTER);
    }
    return value && !(formula instanceof Labelled.Atom)
        ? existential(formula, starts)
        : Optional.of(new Witness(starts.get(0), OptionalInt.empty(), List.of()));
  }

  private Optional<Witness> existential(Labelled formula, List<Trail> starts) {
    if (formula instanceof Labelled.Cases cases) {
      Domain domain = points.instance().domain(cases.binder().type());
      return IntStream.range(0, cases.cases().size())
          .boxed()
          .flatMap(
              i ->
                  of(cases.cases().get(i), true, starts)
                      .map(found -> found.choosing(cases.binder(), domain.value(i)))
                      .stream())
          .min(SHORTER);
    }
    if (formula instanceof Labelled.Pinned pinned) {
      return pinned(pinned, starts);
    }
    if (formula instanceof Labelled.Next next) {
      return of(next.body(), true, successors(starts, layer.fairPart(next.body().states())));
    }
    if (formula instanceof Labelled.Until until) {
      return of(
          until.goal(),
          true,
          List.of(walker.reach(starts, until.hold(), layer.fairPart(until.goal().states()))));
    }
    BitSet hold = ((Labelled.Always) formula).hold();
    FairCycles cycles = layer.cycles(hold);
    Trail stem = walker.reach(starts, hold, cycles.states());
    Trail round = new Loop(layer.graph(), cycles, walker, stem).close(layer.obligations());
    return Optional.of(new Witness(round, OptionalInt.of(stem.length), List.of()));
  }

  private Optional<Witness> pinned(Labelled.Pinned pinned, List<Trail> starts) {
    Explanation inner = new Explanation(pinned.layer(), points);
    Domain domain = points.instance().domain(pinned.binder().type());
    int pin = starts.get(0).codes.length;
    Map<Integer, Trail> distinct = new LinkedHashMap<>();
    for (Trail start : starts) {
      for (int place = 0; place < domain.size(); place++) {
        int[] codes = Arrays.copyOf(start.codes, pin + 1);
        codes[pin] = place;
        Trail trail = inner.walker.enter(Optional.of(start), codes);
        distinct.putIfAbsent(trail.state, trail);
      }
    }
    return inner
        .of(pinned.body(), true, List.copyOf(distinct.values()))
        .map(found -> found.choosing(pinned.binder(), domain.value(found.trail().codes[pin])));
  }

  /**
   * One trail for each state of the goal that is a step away. Staying in a deadlock comes first.
   */
  private List<Trail> successors(List<Trail> starts, BitSet goal) {
    Kripke graph = layer.graph();
    Map<Integer, Trail> distinct = new LinkedHashMap<>();
    for (Trail start : starts) {
      IntStream.range(graph.offsets[start.state], graph.offsets[start.state + 1])
          .filter(edge -> goal.get(graph.targets[edge]))
          .forEach(
              edge ->
                  distinct.computeIfAbsent(
                      graph.targets[edge], target -> walker.follow(start, edge)));
    }
    return distinct.values().stream()
        .sorted(Comparator.comparingInt(trail -> trail.length))
        .toList();
  }
}
