package dev.frieze.oracle.process;

import dev.frieze.model.process.Binder;
import dev.frieze.model.process.Domain;
import dev.frieze.model.process.Expr;
import dev.frieze.model.process.Fairness;
import dev.frieze.model.process.Formula;
import dev.frieze.model.process.Instance;
import dev.frieze.model.process.Interpreter;
import dev.frieze.model.process.Move;
import dev.frieze.model.process.Rule;
import dev.frieze.model.process.TemporalProperty;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * CTL on the fair paths, by the fixpoints of Emerson and Lei. A condition of fairness is a set of
 * edges, of which a fair path takes infinitely many. A deadlocked state steps to itself.
 *
 * <p>A condition that fails in some reachable state throws its {@link Failure}.
 */
public final class FairCtl {
  private record Edge(int source, Optional<Move> move, int target) {}

  private final StateGraph graph;
  private final Interpreter interpreter;
  private final List<Edge> edges = new ArrayList<>();
  private final List<List<Edge>> conditions = new ArrayList<>();
  private final BitSet all = new BitSet();
  private final BitSet fair;

  public FairCtl(StateGraph graph) {
    this.graph = graph;
    Instance instance = graph.instance();
    interpreter = new Interpreter(instance);
    all.set(0, graph.size());
    for (int state = 0; state < graph.size(); state++) {
      for (StateGraph.Step step : graph.steps(state)) {
        edges.add(new Edge(state, Optional.of(step.move()), step.target()));
      }
      if (graph.isDeadlocked(state)) {
        edges.add(new Edge(state, Optional.empty(), state));
      }
    }
    conditions.add(edges);
    instance.system().fairness().forEach(this::require);
    instance.system().rules().stream().filter(Rule::fair).forEach(this::require);
    fair = always(all);
  }

  /** Whether a property holds in every initial state. */
  public boolean holds(TemporalProperty property) {
    return not(states(property.formula(), List.of(), List.of())).stream()
        .noneMatch(state -> graph.depth(state) == 0);
  }

  /** The states from which a fair path starts. */
  public BitSet fairStates() {
    return (BitSet) fair.clone();
  }

  /** The states that satisfy a formula, at some values of its free binders. */
  public BitSet states(Formula formula, List<Binder> binders, List<Long> values) {
    if (formula instanceof Formula.Atom atom) {
      return where(atom.condition(), binders, values);
    }
    if (formula instanceof Formula.Quantified quantified) {
      List<Binder> more = Stream.concat(binders.stream(), Stream.of(quantified.binder())).toList();
      return join(
          quantified.force(),
          graph
              .instance()
              .domain(quantified.binder().type())
              .values()
              .mapToObj(value -> Stream.concat(values.stream(), Stream.of(value)).toList())
              .map(extended -> states(quantified.body(), more, extended))
              .toList());
    }
    List<BitSet> parts =
        formula.operands().stream().map(part -> states(part, binders, values)).toList();
    if (formula instanceof Formula.Junction junction) {
      return join(junction.force(), parts);
    }
    if (formula instanceof Formula.Temporal temporal) {
      return temporal(temporal, parts.get(0));
    }
    if (formula instanceof Formula.Until until) {
      BitSet missed = not(parts.get(1));
      return until.force() == Formula.Force.SOME
          ? until(parts.get(0), and(parts.get(1), fair))
          : and(not(until(missed, and(and(missed, not(parts.get(0))), fair))), not(always(missed)));
    }
    return not(parts.get(0));
  }

  private BitSet temporal(Formula.Temporal formula, BitSet body) {
    boolean some = formula.force() == Formula.Force.SOME;
    BitSet sought = some ? body : not(body);
    BitSet found;
    if (formula.tense() == Formula.Tense.NEXT) {
      found = before(edges, and(sought, fair));
    } else if ((formula.tense() == Formula.Tense.EVENTUALLY) == some) {
      found = until(all, and(sought, fair));
    } else {
      found = always(sought);
    }
    return some ? found : not(found);
  }

  private void require(Fairness fairness) {
    Domain.tuples(graph.instance().domains(fairness.binders()))
        .map(values -> where(fairness.condition(), fairness.binders(), values))
        .forEach(met -> conditions.add(edges.stream().filter(e -> met.get(e.source())).toList()));
  }

  /** Each member takes the rule, or finds it disabled, infinitely often. */
  private void require(Rule rule) {
    for (int member : IntStream.range(0, graph.instance().size(rule.family())).toArray()) {
      Predicate<Edge> takes =
          edge ->
              edge.move()
                  .filter(move -> move.process() == member && move.rule().equals(rule))
                  .isPresent();
      BitSet enabled = before(edges.stream().filter(takes).toList(), all);
      conditions.add(edges.stream().filter(takes.or(e -> !enabled.get(e.source()))).toList());
    }
  }

  /** EG: the greatest set within the given one from which each condition can be met within it. */
  private BitSet always(BitSet hold) {
    BitSet kept = hold;
    for (BitSet earlier = new BitSet(); !kept.equals(earlier); ) {
      earlier = kept;
      for (List<Edge> condition : conditions) {
        kept = until(kept, and(kept, before(condition, kept)));
      }
    }
    return kept;
  }

  private BitSet until(BitSet hold, BitSet goal) {
    BitSet reached = (BitSet) goal.clone();
    for (int count = 0; count != reached.cardinality(); ) {
      count = reached.cardinality();
      reached.or(and(hold, before(edges, reached)));
    }
    return reached;
  }

  private static BitSet before(List<Edge> taken, BitSet targets) {
    BitSet sources = new BitSet();
    for (Edge edge : taken) {
      if (targets.get(edge.target())) {
        sources.set(edge.source());
      }
    }
    return sources;
  }

  private BitSet where(Expr condition, List<Binder> binders, List<Long> values) {
    BitSet states = new BitSet();
    for (int state = 0; state < graph.size(); state++) {
      states.set(
          state, interpreter.value(condition, graph.states().get(state), binders, values) != 0);
    }
    return states;
  }

  private BitSet join(Formula.Force force, List<BitSet> parts) {
    return force == Formula.Force.ALL
        ? parts.stream().reduce(all, FairCtl::and)
        : not(parts.stream().map(this::not).reduce(all, FairCtl::and));
  }

  private BitSet not(BitSet states) {
    BitSet others = (BitSet) states.clone();
    others.flip(0, graph.size());
    return others;
  }

  private static BitSet and(BitSet one, BitSet other) {
    BitSet both = (BitSet) one.clone();
    both.and(other);
    return both;
  }
}
