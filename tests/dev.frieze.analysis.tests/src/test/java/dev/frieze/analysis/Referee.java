package dev.frieze.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import dev.frieze.model.Claim;
import dev.frieze.model.Misfit;
import dev.frieze.model.Verdict;
import dev.frieze.model.process.Instance;
import dev.frieze.model.process.Points;
import dev.frieze.model.process.ProcessSymmetry;
import dev.frieze.model.process.ProcessSystem;
import dev.frieze.model.process.Run;
import dev.frieze.model.process.Service;
import dev.frieze.model.process.State;
import dev.frieze.model.process.StateInvariant;
import dev.frieze.model.process.TemporalProperty;
import dev.frieze.oracle.process.FairCtl;
import dev.frieze.oracle.process.Loops;
import dev.frieze.oracle.process.Orbits;
import dev.frieze.oracle.process.PlainLanguage;
import dev.frieze.oracle.process.StateGraph;
import dev.frieze.symmetry.processes.Renamings;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.regex.Pattern;

/** Holds results against the naive checker's on one instance, and keeps the score. */
final class Referee {
  private static final int MOST_STATES = 800;
  private static final int MOST_SUBSETS = 60;
  private static final int LARGEST_SIZE = 6;
  private static final Pattern FIXED = Pattern.compile("(\\w+)=(\\d+)");

  private final StateGraph graph;
  private final ProcessSystem system;
  private final Score score;
  private final OptionalInt failure;
  private final Optional<FairCtl> ctl;
  private final Optional<PlainLanguage> language;
  private final Map<Claim, OptionalInt> violations = new HashMap<>();
  private final Map<Claim, BitSet> satisfying = new HashMap<>();

  private Referee(StateGraph graph, Score score) {
    this.graph = graph;
    this.system = graph.instance().system();
    this.score = score;
    failure = graph.failure();
    language =
        system.claims(Service.class).stream()
            .findAny()
            .map(service -> PlainLanguage.of(graph))
            .filter(words -> words.hasFewSubsets(MOST_SUBSETS));
    ctl =
        failure.isEmpty() && !system.claims(TemporalProperty.class).isEmpty()
            ? Optional.of(new FairCtl(graph))
            : Optional.empty();
  }

  /** Nothing where the instance is too large. */
  static Optional<Referee> of(Instance instance, Score score) {
    return StateGraph.within(instance, MOST_STATES).map(graph -> new Referee(graph, score));
  }

  Instance instance() {
    return graph.instance();
  }

  long states() {
    return graph.size();
  }

  long orbits() {
    return new Orbits(new Points(instance())).countUnderAll(graph.states());
  }

  /** Judges the results of {@code explore}, and returns its count of states if it saw them all. */
  OptionalLong search(String engine, List<Result> results, boolean sweep) {
    assertThat(results)
        .as(engine)
        .extracting(Result::claim)
        .containsAll(system.claims(StateInvariant.class))
        .containsAll(system.claims(TemporalProperty.class));
    results.forEach(result -> judge(engine, result, sweep));
    Result last = results.get(results.size() - 1);
    return last.verdict().equals(Verdict.HOLDS)
        ? OptionalLong.of(((Evidence.Counts) last.evidence()).states().longValueExact())
        : OptionalLong.empty();
  }

  void count(String engine, OptionalLong stored, long expected) {
    if (stored.isPresent()) {
      assertThat(stored).as("the states of " + engine).hasValue(expected);
      score.compared(engine);
    }
  }

  boolean canCompare() {
    return language.isPresent();
  }

  void comparison(String engine, List<Result> results) {
    Result result = results.get(results.size() - 1);
    String what = engine + ": " + result.headline();
    assertThat(what).doesNotContain("fault in Frieze");
    boolean fails =
        graph.failingMove().isPresent()
            || system.halt().stream().anyMatch(halt -> graph.failure(halt).isPresent());
    if (result.verdict() instanceof Verdict.Unknown) {
      leftOpen(engine, fails);
      return;
    }
    assertThat(fails && result.verdict().equals(Verdict.HOLDS)).as(what).isFalse();
    PlainLanguage protocol = language.orElseThrow();
    PlainLanguage service = PlainLanguage.ofService(system);
    Compared compared = (Compared) result.evidence();
    if (compared.protocolInService().equals(Verdict.HOLDS)) {
      assertThat(protocol.shortestOutside(service)).as(what).isEmpty();
    }
    if (compared.serviceInProtocol().orElseThrow().equals(Verdict.HOLDS)) {
      assertThat(service.shortestOutside(protocol)).as(what).isEmpty();
    }
    for (Compared.Difference difference : compared.differences()) {
      PlainLanguage with = difference.onlyInProtocol() ? protocol : service;
      PlainLanguage without = difference.onlyInProtocol() ? service : protocol;
      assertThat(with.has(difference.word()) && !without.has(difference.word())).as(what).isTrue();
      if (promisesShortest(result)) {
        assertThat(with.shortestOutside(without)).as(what).hasValue(difference.word().size());
      }
    }
    score.compared(engine);
  }

  /** Judges the results of {@code check} or {@code prove}, each at the sizes that it speaks of. */
  void claims(String command, List<Result> results) {
    for (Result result : results) {
      Claim.Kind kind = result.claim().kind();
      if (kind == Claim.Kind.SERVICE) {
        if (canCompare()) {
          comparison(command, List.of(result));
        }
      } else if (result.verdict().equals(Verdict.HOLDS)
          && (kind == Claim.Kind.SYMMETRY || result.headline().contains("for all"))) {
        covered(result).forEach(size -> holdsAt(command, size, result));
        score.compared(command);
      } else if (result.evidence() instanceof Evidence.Counterexample found
          && !found.run().instance().parameters().equals(instance().parameters())) {
        of(found.run().instance(), score)
            .ifPresent(other -> other.judge(command + ", at other sizes", result, true));
      } else if (kind != Claim.Kind.SYMMETRY) {
        judge(command, result, kind == Claim.Kind.ERROR);
      }
    }
  }

  /** The small instances that a user would take a headline to speak of. */
  private List<Instance> covered(Result result) {
    Map<String, Long> fixed = new HashMap<>();
    FIXED
        .matcher(result.headline())
        .results()
        .forEach(match -> fixed.put(match.group(1), Long.valueOf(match.group(2))));
    Map<Map<String, Long>, Instance> covered =
        new LinkedHashMap<>(Map.of(instance().parameters(), instance()));
    for (String parameter : instance().parameters().keySet()) {
      for (long value = 0; value <= (parameter.equals("n") ? LARGEST_SIZE : 3); value++) {
        Map<String, Long> given = new HashMap<>(fixed);
        given.putIfAbsent(parameter, value);
        try {
          Instance size = Instance.of(system, given);
          covered.put(size.parameters(), size);
        } catch (Misfit none) {
          // An invariant's proof also says that the model cannot fail, and so that it starts.
          assertThat(
                  result.claim().kind() == Claim.Kind.SYMMETRY
                      || none.getMessage().contains("it must be"))
              .as(result.headline() + ", but " + none.getMessage())
              .isTrue();
        }
      }
    }
    return List.copyOf(covered.values());
  }

  private void holdsAt(String command, Instance size, Result result) {
    Optional<StateGraph> small =
        size == instance() ? Optional.of(graph) : StateGraph.within(size, MOST_STATES / 2);
    String what = result.headline() + ", but not" + size.where();
    if (small.isPresent() && result.claim() instanceof StateInvariant invariant) {
      assertThat(
              List.of(
                  small.get().violation(invariant),
                  small.get().failure(invariant.condition()),
                  small.get().failingMove()))
          .as(what)
          .allMatch(OptionalInt::isEmpty);
      score.compared(command + ", at other sizes");
    } else if (small.isPresent() && result.claim() instanceof ProcessSymmetry claim) {
      Points points = new Points(size);
      List<State> some = small.get().states().stream().limit(30).toList();
      assertThat(Renamings.of(claim, points).orElseThrow())
          .as(what)
          .allMatch(
              renaming -> new Orbits(points).mapsStepsToSteps(renaming, some, claim.perAction()));
      score.compared(command + ", of symmetries");
    }
  }

  /**
   * Some searches meet a failure in an order of their own, or evaluate other things than the
   * claims.
   */
  private void judge(String engine, Result result, boolean anyFailure) {
    String what = engine + ": " + result.headline();
    assertThat(what).doesNotContain("fault in Frieze");
    if (result.verdict() instanceof Verdict.Unknown) {
      leftOpen(engine, failure.isPresent());
      return;
    }
    Optional<Run> run =
        result.evidence() instanceof Evidence.Counterexample found
            ? Optional.of(found.run())
            : Optional.empty();
    assertThat(run.isPresent()).as(what).isEqualTo(result.verdict().equals(Verdict.FAILS));
    if (run.isEmpty()) {
      assertThat(failure).as(what + ", but the model fails").isEmpty();
    }
    if (result.claim() instanceof TemporalProperty property) {
      property(property, result, run, what);
    } else if (result.claim() instanceof StateInvariant invariant) {
      shortest(
          result,
          run,
          violations.computeIfAbsent(invariant, key -> graph.violation(invariant)),
          what);
    } else if (result.claim().kind() == Claim.Kind.DEADLOCK) {
      shortest(result, run, graph.deadlock(), what);
    } else if (result.claim().kind() == Claim.Kind.ERROR) {
      assertThat(run.orElseThrow().failure()).as(what).isPresent();
      if (!anyFailure) {
        shortest(result, run, failure, what);
      }
    }
    score.compared(engine);
  }

  private void property(TemporalProperty property, Result result, Optional<Run> run, String what) {
    FairCtl naive = ctl.orElseThrow(() -> new AssertionError(what + ", but the model fails"));
    BitSet states =
        satisfying.computeIfAbsent(
            property, key -> naive.states(property.formula(), List.of(), List.of()));
    if (run.isEmpty()) {
      assertThat(graph.nearest(state -> !states.get(state)))
          .as(what)
          .isNotEqualTo(OptionalInt.of(0));
    } else {
      assertThat(states.get(graph.numberOf(run.get().states().get(0)).orElseThrow()))
          .as(what)
          .isFalse();
      assertThat(run.get().loop().isEmpty() || Loops.isFair(run.get()))
          .as(what + ", on an unfair loop")
          .isTrue();
    }
    BitSet fair = naive.fairStates();
    assertThat(result.details().stream().anyMatch(line -> line.contains("vacuously")))
        .as(what + ": whether an initial state has no fair path")
        .isEqualTo(graph.nearest(state -> !fair.get(state)).equals(OptionalInt.of(0)));
  }

  private static void shortest(Result result, Optional<Run> run, OptionalInt steps, String what) {
    assertThat(steps.isPresent()).as(what).isEqualTo(run.isPresent());
    if (run.isPresent() && promisesShortest(result)) {
      assertThat(steps).as(what).hasValue(run.get().moves().size());
    }
  }

  private static boolean promisesShortest(Result result) {
    return result.details().stream().noneMatch(line -> line.contains("shorter"));
  }

  /** Where the model fails, unknown is the right answer. */
  private void leftOpen(String engine, boolean fails) {
    if (!fails) {
      score.open(engine);
    }
  }
}
