package dev.frieze.symbolic.local;

import static java.util.Objects.requireNonNull;

import dev.frieze.model.Budget;
import dev.frieze.model.CounterOptions;
import dev.frieze.model.process.Expr;
import dev.frieze.model.process.Rule;
import dev.frieze.model.process.Statement;
import dev.frieze.model.process.Type;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Local reachability and liveness, which help each other. The locals are tracked one by one, the
 * program counter first. Each pass finds the values of the tracked locals that a process can reach,
 * and what is live there; the next pass forgets what is dead. So the local states that differ only
 * in dead variables, which may be exponentially many, are never listed.
 */
public final class LocalAnalysis {
  /** No pass lists more local states than this. */
  private static final int LIMIT = 20_000;

  /** About what one takes, with its steps. */
  static final int STATE_BYTES = 1024;

  private final Locals locals;
  private final List<Local> ranking;
  private final LocalSteps steps;
  private final Budget budget;

  public LocalAnalysis(Locals locals, Budget budget) {
    List<Rule> rules = locals.instance().system().rules();
    this.locals = locals;
    this.budget = budget;
    Map<Integer, Long> tests =
        rules.stream()
            .flatMap(LocalAnalysis::conditions)
            .flatMap(Expr::walk)
            .flatMap(part -> locals.readBy(part).stream())
            .collect(Collectors.groupingBy(Local::first, Collectors.counting()));
    ranking =
        locals.all().stream()
            .sorted(
                Comparator.comparing((Local local) -> !isPoint(local))
                    .thenComparing(local -> -tests.getOrDefault(local.first(), 0L)))
            .toList();
    steps = new LocalSteps(locals, ranking, rules, budget);
  }

  /** The local states that need a counter. */
  public LocalStates states(CounterOptions.Analyses analyses) {
    return refine(ranking, analyses.reachability(), analyses.liveness());
  }

  /** The variable that says most about where a process is in its program, if there is one. */
  public Optional<Local> programCounter() {
    return ranking.stream().findFirst().filter(LocalAnalysis::isPoint);
  }

  /** What is live at each value of the program counter. */
  public LocalStates points() {
    return refine(programCounter().stream().toList(), true, true);
  }

  /**
   * Whether the body of an {@code each} leaves every member in a state where a condition is false.
   */
  public boolean alwaysEnds(Statement.Each each, Expr condition) {
    BitSet read = new BitSet();
    each.walk()
        .flatMap(statement -> statement.operands().stream())
        .flatMap(Expr::walk)
        .flatMap(part -> locals.readBy(part).stream())
        .forEach(local -> read.or(local.mask()));
    List<List<Integer>> starts = List.of(Collections.nCopies(locals.slots(), Probe.UNKNOWN));
    for (int slot : read.stream().toArray()) {
      starts = extended(starts, slot, everything(slot));
    }
    Estimates estimates = new Estimates(locals, ranking);
    return starts.stream()
        .map(
            codes ->
                new Probe(codes, new BitSet(), Map.of()).binding(each.binder(), Estimates.FOCUS))
        .flatMap(start -> steps.after(each.body(), start, read).stream())
        .allMatch(end -> estimates.value(condition, end) == 0);
  }

  /** Into how many local states the body of an {@code each} moves members from others. */
  public long targets(Statement.Each each, CounterOptions.Analyses analyses) {
    LocalStates states = states(analyses);
    BitSet all = new BitSet();
    all.set(0, locals.slots());
    Set<OptionalInt> targets = new HashSet<>();
    for (int state = 0; state < states.size(); state++) {
      Probe start = new Probe(states.representative(state), new BitSet(), Map.of());
      for (Probe end :
          steps.after(each.body(), start.binding(each.binder(), Estimates.FOCUS), all)) {
        OptionalInt target = states.numberOf(end.codes());
        if (target.orElse(state) != state) {
          targets.add(target);
        }
      }
    }
    return targets.size();
  }

  static void limit(long states, Locals locals, Budget budget) {
    budget.permit(Math.min(states, LIMIT) * STATE_BYTES);
    if (states > LIMIT) {
      throw new Uncountable(
          locals.family().range(),
          String.format(
              Locale.ROOT,
              "a member of %s has more than %,d local states",
              locals.family().name(),
              LIMIT));
    }
  }

  private LocalStates refine(List<Local> order, boolean reachability, boolean liveness) {
    BitSet tracked = new BitSet();
    List<List<Integer>> starts = List.of(Collections.nCopies(locals.slots(), Probe.UNKNOWN));
    LocalStates known = new Pass(Optional.empty(), tracked, liveness).from(starts);
    for (Local local : order) {
      for (int slot = local.first(); slot < local.first() + local.slots(); slot++) {
        starts = extendedWhereLive(starts, slot, known, reachability);
        tracked.set(slot);
      }
      known = new Pass(Optional.of(known), tracked, liveness).from(starts);
      LocalStates coarser = known;
      starts =
          starts.stream().map(codes -> forgetting(coarser, codes, tracked)).distinct().toList();
    }
    return known;
  }

  /** A variable that is dead before its first use adds no states, whatever it starts with. */
  private List<List<Integer>> extendedWhereLive(
      List<List<Integer>> starts, int slot, LocalStates known, boolean reachability) {
    Map<Boolean, List<List<Integer>>> byLife =
        starts.stream()
            .collect(Collectors.partitioningBy(codes -> stateOf(known, codes).live().get(slot)));
    List<List<Integer>> all = new ArrayList<>(requireNonNull(byLife.get(false)));
    if (all.size() < starts.size()) {
      all.addAll(
          extended(
              requireNonNull(byLife.get(true)),
              slot,
              reachability ? initial(slot) : everything(slot)));
    }
    return all;
  }

  private List<List<Integer>> extended(List<List<Integer>> starts, int slot, List<Integer> codes) {
    limit((long) starts.size() * codes.size(), locals, budget);
    List<List<Integer>> longer = new ArrayList<>();
    for (List<Integer> start : starts) {
      for (int code : codes) {
        longer.add(new ArrayList<>(start));
        longer.get(longer.size() - 1).set(slot, code);
      }
    }
    return longer;
  }

  private List<Integer> initial(int slot) {
    return IntStream.range(0, locals.instance().size(locals.family()))
        .flatMap(
            process -> locals.instance().initialCodes(locals.cell(slot, process)).limit(LIMIT + 1))
        .distinct()
        .boxed()
        .toList();
  }

  private List<Integer> everything(int slot) {
    int codes = locals.at(slot).codes().min(BigInteger.valueOf(LIMIT + 1)).intValue();
    return IntStream.range(0, codes).boxed().toList();
  }

  private static LocalState stateOf(LocalStates states, List<Integer> codes) {
    return states.get(states.numberOf(codes).orElseThrow());
  }

  private static List<Integer> forgetting(LocalStates states, List<Integer> codes, BitSet tracked) {
    return LocalState.masked(LocalState.masked(codes, tracked), stateOf(states, codes).live());
  }

  private static boolean isPoint(Local local) {
    return !local.storage().isQueue()
        && local.slots() == 1
        && !(local.storage().type().present() instanceof Type.Id);
  }

  private static Stream<Expr> conditions(Rule rule) {
    return Stream.concat(
        Stream.of(rule.guard()),
        rule.statements()
            .filter(Statement.If.class::isInstance)
            .flatMap(s -> s.operands().stream()));
  }

  /** A step into a local state, which assigns some slots. */
  private record Entry(int source, BitSet assigned) {}

  /**
   * The graph of the values of the tracked slots, without those that an earlier pass found dead.
   */
  private final class Pass {
    private final Optional<LocalStates> earlier;
    private final BitSet tracked;
    private final boolean liveness;
    private final Map<List<Integer>, Integer> numbers = new HashMap<>();
    private final List<List<Integer>> nodes = new ArrayList<>();
    private final List<Set<Entry>> entries = new ArrayList<>();
    private final List<BitSet> live = new ArrayList<>();

    Pass(Optional<LocalStates> earlier, BitSet tracked, boolean liveness) {
      this.earlier = earlier;
      this.tracked = tracked;
      this.liveness = liveness;
    }

    LocalStates from(List<List<Integer>> starts) {
      List<Integer> first = starts.stream().map(this::number).toList();
      for (int node = 0; node < nodes.size(); node++) {
        LocalSteps.Outcomes outcomes = steps.from(nodes.get(node), tracked);
        live.add(outcomes.used());
        if (!liveness) {
          outcomes.used().set(0, locals.slots());
        }
        for (Probe end : outcomes.ends()) {
          int target = number(end.codes());
          entries.get(target).add(new Entry(node, end.assigned()));
        }
      }
      propagate();
      return new LocalStates(
          locals,
          IntStream.range(0, nodes.size()).mapToObj(this::state).distinct().toList(),
          first.stream().map(this::state).collect(Collectors.toSet()),
          tracked);
    }

    /** What is live after a step that does not assign it is live before. */
    private void propagate() {
      BitSet pending = new BitSet();
      pending.set(0, nodes.size());
      while (!pending.isEmpty()) {
        int node = pending.length() - 1;
        pending.clear(node);
        for (Entry entry : entries.get(node)) {
          BitSet carried = (BitSet) live.get(node).clone();
          carried.andNot(entry.assigned);
          carried.andNot(live.get(entry.source));
          if (!carried.isEmpty()) {
            live.get(entry.source).or(carried);
            pending.set(entry.source);
          }
        }
        budget.check();
      }
    }

    private LocalState state(int node) {
      return new LocalState(LocalState.masked(nodes.get(node), live.get(node)), live.get(node));
    }

    private int number(List<Integer> codes) {
      return numbers.computeIfAbsent(
          earlier
              .map(states -> forgetting(states, codes, tracked))
              .orElseGet(() -> LocalState.masked(codes, tracked)),
          node -> {
            limit(nodes.size() + 1L, locals, budget);
            nodes.add(node);
            entries.add(new HashSet<>());
            return nodes.size() - 1;
          });
    }
  }
}
