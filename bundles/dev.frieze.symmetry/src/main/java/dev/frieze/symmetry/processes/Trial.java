package dev.frieze.symmetry.processes;

import dev.frieze.model.Budget;
import dev.frieze.model.Permutation;
import dev.frieze.model.process.Domain;
import dev.frieze.model.process.Expr;
import dev.frieze.model.process.Failure;
import dev.frieze.model.process.Instance;
import dev.frieze.model.process.Interpreter;
import dev.frieze.model.process.Move;
import dev.frieze.model.process.Points;
import dev.frieze.model.process.ProcessSymmetry;
import dev.frieze.model.process.Rule;
import dev.frieze.model.process.State;
import dev.frieze.symmetry.Link;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Tries one renaming on the states of one instance, with the interpreter. */
final class Trial {
  /** How many moves are tried in reachable states, and again in random ones. */
  private static final int SAMPLE = 20_000;

  /** Of many rules most are disabled, so this many random states are tried, up to so many moves. */
  private static final int STATES = 200;

  private static final int MOST = 500_000;

  /** A cell with more values holds numbers, which no renaming changes. */
  private static final int POINTS = Instance.CELLS + 1;

  private final Points points;
  private final Instance instance;
  private final Interpreter interpreter;
  private final List<Link> member;
  private final Permutation renaming;
  private final boolean perRule;
  private final List<Rule> doubted;
  private final WellTyped states;
  private final Budget budget;

  /** For a member of a claim: links without {@code full}. */
  Trial(Instance instance, ProcessSymmetry claim, List<Link> member, Budget budget) {
    this.points = new Points(instance);
    this.instance = instance;
    this.interpreter = new Interpreter(instance);
    this.member = member;
    this.renaming = Renamings.of(member, claim.families(), points);
    this.perRule = claim.perAction();
    TextProof text = new TextProof(instance, member, claim.families());
    this.doubted =
        renaming.isIdentity()
            ? List.of()
            : instance.system().rules().stream().filter(text::doubts).toList();
    this.states = new WellTyped(instance);
    this.budget = budget;
  }

  Points points() {
    return points;
  }

  Permutation renaming() {
    return renaming;
  }

  /** Whether all states can be tried within so many moves. */
  boolean isExhaustible(long moves) {
    return doubted.isEmpty() || states.count() * count(doubted) <= moves;
  }

  /** Among the first states that can be reached. */
  Optional<Breach> inReachableStates() {
    return first(reachable(), true);
  }

  Optional<Breach> inAllStates() {
    return doubted.isEmpty() ? Optional.empty() : first(states.all(), false);
  }

  Optional<Breach> inRandomStates() {
    return first(
        states
            .random()
            .limit(Math.max(1 + SAMPLE / count(doubted), Math.min(STATES, MOST / count(doubted)))),
        false);
  }

  Optional<Breach> in(State state) {
    return first(Stream.of(state), false);
  }

  /** Whether it moves an end of some step that is found. */
  boolean movesAStep() {
    return !renaming.isIdentity()
        && Stream.concat(
                reachable(), states.random().limit(1 + SAMPLE / count(instance.system().rules())))
            .anyMatch(
                state -> !image(state).equals(state) && successors(state).findAny().isPresent());
  }

  boolean keepsInitial() {
    return IntStream.range(0, instance.cells())
        .allMatch(
            cell ->
                Arrays.equals(
                    instance
                        .initialCodes(cell)
                        .limit(POINTS)
                        .map(code -> points.renameCode(renaming, cell, code))
                        .sorted()
                        .toArray(),
                    instance
                        .initialCodes(points.renameCell(renaming, cell))
                        .limit(POINTS)
                        .sorted()
                        .toArray()));
  }

  /** Whether a condition is true in the image wherever it is in a state, if that can be told. */
  Optional<Boolean> keeps(Expr condition, Unrolling unrolling) {
    if (unrolling.keeps(points, renaming, condition, budget)) {
      return Optional.of(true);
    }
    boolean all = states.count() <= SAMPLE;
    boolean lost =
        (all ? states.all() : states.random().limit(1 + SAMPLE / (1 + instance.cells())))
            .anyMatch(state -> isTrue(condition, state) != isTrue(condition, image(state)));
    return lost || all ? Optional.of(!lost) : Optional.empty();
  }

  private boolean isTrue(Expr condition, State state) {
    budget.check();
    try {
      return interpreter.value(condition, state) != 0;
    } catch (Failure failure) {
      return false;
    }
  }

  private Optional<Breach> first(Stream<State> sources, boolean reachable) {
    return doubted.isEmpty()
        ? Optional.empty()
        : sources.map(source -> first(source, reachable)).flatMap(Optional::stream).findFirst();
  }

  private Optional<Breach> first(State source, boolean reachable) {
    return doubted.stream()
        .flatMap(interpreter::moves)
        .map(move -> breach(source, move, reachable))
        .filter(Optional::isPresent)
        .findFirst()
        .flatMap(Function.identity());
  }

  private Optional<Breach> breach(State source, Move move, boolean reachable) {
    if (!(fire(source, move) instanceof Interpreter.Taken taken)) {
      return Optional.empty();
    }
    State from = image(source);
    Interpreter.Outcome wanted = new Interpreter.Taken(image(taken.state()));
    boolean matched =
        fire(from, points.rename(renaming, move)).equals(wanted)
            || (perRule ? interpreter.moves(move.rule()) : interpreter.moves())
                .anyMatch(other -> fire(from, other).equals(wanted));
    return matched
        ? Optional.empty()
        : Optional.of(
            new Breach(
                points, Link.chain(member), renaming, source, move, taken.state(), reachable));
  }

  /** Breadth first, and each state is expanded only when the next one is asked for. */
  private Stream<State> reachable() {
    State start = instance.firstInitial();
    Set<State> seen = new HashSet<>(Set.of(start));
    Deque<State> queue = new ArrayDeque<>();
    return Stream.iterate(
            Optional.of(start),
            Optional::isPresent,
            state -> {
              successors(state.orElseThrow()).filter(seen::add).forEach(queue::add);
              budget.permit(4L * instance.cells() * seen.size());
              return Optional.ofNullable(queue.poll());
            })
        .limit(1 + SAMPLE / count(instance.system().rules()))
        .map(Optional::orElseThrow);
  }

  private Stream<State> successors(State state) {
    return interpreter
        .moves()
        .map(move -> fire(state, move))
        .filter(Interpreter.Taken.class::isInstance)
        .map(outcome -> ((Interpreter.Taken) outcome).state());
  }

  private Interpreter.Outcome fire(State state, Move move) {
    budget.check();
    return interpreter.fire(state, move);
  }

  private State image(State state) {
    return points.rename(renaming, state);
  }

  private long count(List<Rule> rules) {
    return 1
        + rules.stream()
            .mapToLong(
                rule ->
                    instance.domains(rule.binders()).stream()
                        .mapToLong(Domain::size)
                        .reduce(1, (a, b) -> a * b))
            .sum();
  }
}
