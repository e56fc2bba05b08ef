package dev.frieze.explore.adaptive;

import dev.frieze.channels.Fragments;
import dev.frieze.explore.canon.Anatomy;
import dev.frieze.explore.canon.Quotient;
import dev.frieze.explore.canon.Subgroups;
import dev.frieze.explore.rules.Program;
import dev.frieze.explore.search.Sighting;
import dev.frieze.explore.search.Sights;
import dev.frieze.explore.search.Space;
import dev.frieze.explore.states.Packing;
import dev.frieze.model.Budget;
import dev.frieze.model.Generators;
import dev.frieze.model.process.Expr;
import dev.frieze.model.process.Points;
import dev.frieze.model.process.State;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Predicate;

/**
 * Searches the annotated states of an instance, coarsest first. If it meets anything worth a run,
 * it searches again breadth first, as far as that, so that the runs are shortest. For one use.
 */
public final class AdaptiveSearch {
  /** The work that a search may do before it must show that it beats a rival. */
  private static final long TRIAL = 16_384;

  /** A finished search has gained if a rival would store so many times as much. */
  private static final double GAIN = 2;

  private final Points points;
  private final List<Expr> conditions;
  private final Budget budget;
  private final Meter meter;
  private final Tags tags;
  private final Subgroups subgroups;
  private final Program program;
  private final Expansion expansion;

  /**
   * What the search saw.
   *
   * @param stored annotated states, in the first pass
   * @param replaced those of them that a later one subsumed
   */
  public record Outcome(long stored, long replaced, Sights<Sighting> sights) {}

  /** Ends a search that does more work than its rival would. */
  private static final class Outdone extends RuntimeException {
    Outdone() {
      super(null, null, false, false);
    }
  }

  /** The conditions have no free binders. */
  public AdaptiveSearch(Fragments fragments, List<Expr> conditions, Budget budget) {
    this.points = fragments.points();
    this.conditions = conditions;
    this.budget = budget.alone();
    meter = new Meter(budget);
    tags = Tags.of(fragments, conditions);
    Generators all = new Generators(points.count(), tags.families().classes(), List.of());
    subgroups = new Subgroups(Anatomy.of(points, all), budget);
    program = Program.compile(points, conditions);
    expansion = new Expansion(fragments, conditions, program, subgroups, meter);
  }

  /** Runs until the end, a failure of the model, or until all conditions have been false. */
  public Outcome run() {
    return shortened(pass(newStore(), Pass.Order.COARSEST_FIRST, this::allRefuted));
  }

  /**
   * The same, unless a search that stores one state of each orbit of some group would do about as
   * well. The work that is lost on finding out is within a constant factor of that search's.
   */
  public Optional<Outcome> runIfBetterThan(Quotient rival) {
    Gain gain = new Gain(subgroups.anatomy(), rival.canons().get());
    return trial(gain).map(this::shortened);
  }

  /** The annotated states of a whole pass, each as a state and the classes of its partition. */
  void forEach(Pass.Order order, BiConsumer<State, List<List<Integer>>> visitor) {
    AnnotatedStore store = newStore();
    pass(store, order, events -> false);
    for (Entry entry : store.entries()) {
      visitor.accept(
          new State(program.packing().unpack(entry.words)), entry.annotation.partition.classes());
    }
  }

  private Optional<Pass.Summary> trial(Gain gain) {
    AnnotatedStore store = newStore();
    meter.audit(
        TRIAL,
        work -> {
          if (work > gain.orbits(store)) {
            throw new Outdone();
          }
        });
    try {
      Pass.Summary first = pass(store, Pass.Order.COARSEST_FIRST, this::allRefuted);
      return Optional.of(first)
          .filter(it -> it.cause().isPresent() || gain.orbits(store) >= GAIN * it.stored());
    } catch (Outdone outdone) {
      return Optional.empty();
    } finally {
      meter.audit(Long.MAX_VALUE, work -> {});
    }
  }

  private Outcome shortened(Pass.Summary first) {
    Map<Integer, Sighting> seen = new HashMap<>();
    if (!first.runs().isEmpty()) {
      Set<Integer> events = first.runs().keySet();
      Pass.Summary second =
          pass(newStore(), Pass.Order.BREADTH_FIRST, found -> found.containsAll(events));
      // Otherwise what the second pass lacks lies beyond a failure, which no search reports.
      if (second.cause().isPresent()) {
        first.runs().forEach((event, run) -> seen.put(event, new Sighting(run, false)));
      }
      second.runs().forEach((event, run) -> seen.put(event, new Sighting(run, true)));
    }
    return new Outcome(
        first.stored(),
        first.replaced(),
        Sights.of(
            conditions.size(),
            event -> Optional.ofNullable(seen.get(event)),
            first.complete(),
            first.cause()));
  }

  private boolean allRefuted(Set<Integer> events) {
    boolean all = !conditions.isEmpty();
    for (int i = 0; i < conditions.size() && all; i++) {
      all = events.contains(Sights.CONDITIONS + i);
    }
    return all;
  }

  private AnnotatedStore newStore() {
    return new AnnotatedStore(subgroups, tags, meter, budget);
  }

  private Pass.Summary pass(
      AnnotatedStore store, Pass.Order order, Predicate<Set<Integer>> enough) {
    Retracing retracing =
        new Retracing(points.instance(), store, expansion, subgroups.anatomy(), program);
    Packing packing = program.packing();
    Space.Starts starts = Space.of(points, program, Quotient.none(packing), budget).starts();
    return new Pass(store, expansion, retracing, order, budget)
        .run(
            start ->
                starts.forEach(
                    store.annotation(tags.initial()).canon,
                    state -> start.accept(packing.unpack(state), tags.initial())),
            enough);
  }
}
