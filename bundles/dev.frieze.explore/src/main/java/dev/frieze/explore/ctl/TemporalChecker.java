package dev.frieze.explore.ctl;

import static java.util.Objects.requireNonNull;

import dev.frieze.explore.canon.Anatomy;
import dev.frieze.explore.canon.Quotient;
import dev.frieze.explore.rules.Program;
import dev.frieze.explore.rules.RuleCursor;
import dev.frieze.explore.search.BreadthFirst;
import dev.frieze.explore.search.Findings;
import dev.frieze.explore.search.Space;
import dev.frieze.explore.states.StateStore;
import dev.frieze.model.Budget;
import dev.frieze.model.Generators;
import dev.frieze.model.process.Expr;
import dev.frieze.model.process.Fairness;
import dev.frieze.model.process.Points;
import dev.frieze.model.process.ProcessSystem;
import dev.frieze.model.process.Rule;
import dev.frieze.model.process.Run;
import dev.frieze.model.process.TemporalProperty;
import dev.frieze.model.process.Type;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Decides properties under one group, which must preserve all that they {@link #observed observe}.
 */
public final class TemporalChecker {
  private final Points points;
  private final Generators group;
  private final boolean mirrorsMoves;
  private final List<Expr> observed;
  private final Program program;
  private final Optional<StateStore> reachable;
  private final Budget budget;
  private final Map<List<Type>, Layer> layers = new HashMap<>();

  /**
   * The answer to one property.
   *
   * @param counterexample present if it fails
   * @param choices the values of quantifiers for which the run is one, such as "p = Proc[1]"
   * @param vacuous whether some initial state has no fair path
   */
  public record Answer(Optional<Run> counterexample, List<String> choices, boolean vacuous) {}

  /**
   * No move, atom or condition of fairness may fail in a reachable state.
   *
   * @param mirrorsMoves as for {@link Quotient#of}
   * @param reachable the representatives under this group, if a search has them already
   */
  public TemporalChecker(
      Points points,
      Generators group,
      boolean mirrorsMoves,
      List<TemporalProperty> properties,
      Optional<StateStore> reachable,
      Budget budget) {
    this.points = points;
    this.group = group;
    this.mirrorsMoves = mirrorsMoves;
    this.observed = observed(points.instance().system(), properties);
    this.program = Program.compile(points, observed);
    this.reachable = reachable;
    this.budget = budget.alone();
  }

  /** The conditions of fairness, then the atoms. */
  public static List<Expr> observed(ProcessSystem system, List<TemporalProperty> properties) {
    return Stream.concat(
            system.fairness().stream().map(Fairness::condition),
            properties.stream().flatMap(property -> property.formula().atoms()))
        .toList();
  }

  public Answer decide(TemporalProperty property) {
    Layer top = layer(List.of());
    Labelled labelled = new Labelling(this, top, List.of(), Map.of()).of(property.formula());
    Explanation explanation = new Explanation(top, points);
    Quotient quotient = top.graph().space.quotient();
    List<Trail> refuting = new ArrayList<>();
    BitSet initial = new BitSet();
    top.graph()
        .space
        .starts()
        .forEach(
            quotient.canons().get(),
            state -> {
              int number = top.graph().numberOf(state);
              initial.set(number);
              if (!labelled.states().get(number)) {
                refuting.add(explanation.start(quotient.packing().unpack(state)));
              }
            });
    Optional<Explanation.Witness> witness = explanation.of(labelled, false, refuting);
    return new Answer(
        witness.map(this::replay),
        witness.map(Explanation.Witness::choices).orElse(List.of()),
        !top.fairPart(initial).equals(initial));
  }

  Points points() {
    return points;
  }

  int placeOf(Expr atom) {
    return observed.indexOf(atom);
  }

  Layer layer(List<Type> pins) {
    return layers.computeIfAbsent(pins, this::build);
  }

  private Run replay(Explanation.Witness witness) {
    Run run = witness.trail().replay(points.instance());
    return witness.loop().isPresent() ? run.loopingTo(witness.loop().getAsInt()) : run;
  }

  private Layer build(List<Type> pins) {
    ProcessSystem system = points.instance().system();
    Anatomy anatomy = Anatomy.of(points, group, pins);
    Space<RuleCursor> space = space(Quotient.of(anatomy, mirrorsMoves, budget), pins);
    StateStore store = reachable.filter(found -> pins.isEmpty()).orElseGet(() -> search(space));
    int[] firstLabels = new int[system.rules().size()];
    int labels = 0;
    for (int i = 0; i < firstLabels.length; i++) {
      Rule rule = system.rules().get(i);
      firstLabels[i] = rule.fair() ? labels : Kripke.UNLABELLED;
      labels += rule.fair() ? points.instance().size(rule.family()) : 0;
    }
    boolean threaded =
        Stream.concat(
                system.fairness().stream().flatMap(fairness -> fairness.binders().stream()),
                system.rules().stream().filter(Rule::fair).map(Rule::self))
            .anyMatch(binder -> anatomy.moves(points, binder.type()));
    Kripke graph = new Kripke(space, anatomy, store, firstLabels, threaded, budget);
    List<Obligation> obligations = new ArrayList<>();
    for (int i = 0; i < system.fairness().size(); i++) {
      obligations.add(Obligation.of(system.fairness().get(i), i, graph, points, budget));
    }
    for (int i = 0; i < firstLabels.length; i++) {
      if (system.rules().get(i).fair()) {
        obligations.add(Obligation.of(system.rules().get(i), firstLabels[i], graph, points));
      }
    }
    return Layer.of(graph, obligations);
  }

  /** The layer with one pin fewer is always built first. */
  private Space<RuleCursor> space(Quotient quotient, List<Type> pins) {
    if (pins.isEmpty()) {
      return Space.of(points, program, quotient, budget);
    }
    Layer outer = requireNonNull(layers.get(pins.subList(0, pins.size() - 1)));
    int codes = (int) points.instance().domain(pins.get(pins.size() - 1)).size();
    return new Space<>(
        () -> program.cursor(quotient.packing()),
        quotient,
        outer.graph().space.pinnedStarts(codes, budget));
  }

  private StateStore search(Space<RuleCursor> space) {
    Findings findings = new BreadthFirst(space, 0, budget).run(false);
    if (findings.sights().cause().isPresent()) {
      throw findings.sights().cause().get();
    }
    return findings.store();
  }
}
