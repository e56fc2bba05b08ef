package dev.frieze.channels;

import static java.util.Objects.requireNonNull;

import dev.frieze.channels.terms.NormalForms;
import dev.frieze.channels.terms.NormalForms.Grounding;
import dev.frieze.channels.terms.Site;
import dev.frieze.channels.terms.Term;
import dev.frieze.channels.terms.Terms;
import dev.frieze.channels.terms.Update;
import dev.frieze.model.Budget;
import dev.frieze.model.Generators;
import dev.frieze.model.Permutation;
import dev.frieze.model.SourceRange;
import dev.frieze.model.process.Binder;
import dev.frieze.model.process.Expr;
import dev.frieze.model.process.Points;
import dev.frieze.model.process.ProcessSystem;
import dev.frieze.model.process.Rule;
import dev.frieze.model.process.Type;
import dev.frieze.model.process.Variable;
import dev.frieze.symmetry.groups.Automorphisms;
import dev.frieze.symmetry.groups.Digraph;
import dev.frieze.symmetry.groups.PermutationGroup;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.stream.Stream;

/**
 * The parts of a model's text on one instance, and the renamings that are valid for them. No state
 * is looked at. For one thread at a time.
 */
public final class Fragments {
  /** The largest group whose members are tried one by one. */
  private static final BigInteger LISTED = BigInteger.valueOf(50_000);

  private final Points points;
  private final ProcessSystem system;
  private final NormalForms forms;
  private final Terms terms;
  private final IdentityHashMap<Rule, List<Update>> updates = new IdentityHashMap<>();
  private final IdentityHashMap<Rule, List<Site>> sites = new IdentityHashMap<>();

  public Fragments(Points points, Budget budget) {
    this.points = points;
    system = points.instance().system();
    forms = new NormalForms(points, budget);
    terms = forms.terms();
  }

  public Points points() {
    return points;
  }

  public NormalForms forms() {
    return forms;
  }

  /** All steps and failures, whichever rule and process they are of. */
  public Fragment steps() {
    return new Fragment(
        terms,
        forms.merged(system.rules().stream().flatMap(rule -> updates(rule).stream()).toList()),
        system.range(),
        system.rules().stream().map(this::steps).toList());
  }

  /** The steps and failures of one rule, whichever process they are of. */
  public Fragment steps(Rule rule) {
    return new Fragment(terms, forms.merged(updates(rule)), rule.range(), () -> sites(rule));
  }

  /** All moves: each maps to the same rule, by the renamed process with the renamed arguments. */
  public Fragment moves() {
    return all(system.rules().stream().map(this::moves).toList());
  }

  public Fragment moves(Rule rule) {
    List<Term> moves =
        updates(rule).stream()
            .map(it -> terms.tuple(List.of(terms.tuple(it.binders()), it.guard(), it.body())))
            .toList();
    return new Fragment(terms, terms.bag(moves), rule.range(), () -> sites(rule));
  }

  /** The set of initial states. */
  public Fragment initial() {
    return all(system.variables().stream().map(this::initial).toList());
  }

  /** Each condition maps to itself, with its binders renamed. */
  public Fragment fairness() {
    return all(system.fairness().stream().map(fair -> value(fair.condition())).toList());
  }

  /**
   * The value of an expression, with its free binders renamed. Of {@code deadlocked} it supposes
   * that the steps are preserved.
   */
  public Fragment value(Expr expression) {
    return values(forms.free(expression), List.of(expression), expression.range());
  }

  /** Each of some fragments. */
  public Fragment all(List<Fragment> parts) {
    return new Fragment(
        terms, terms.tuple(parts.stream().map(Fragment::term).toList()), system.range(), parts);
  }

  /** All valid renamings of processes. */
  public PermutationGroup processGroup(Fragment fragment) {
    return group(fragment, point -> isProcess(point) ? 0 : point + 1);
  }

  /** All valid renamings, of literals too. */
  public PermutationGroup group(Fragment fragment) {
    return group(fragment, point -> 0);
  }

  /**
   * The valid members of a group. Where both it and the group of valid renamings with the same
   * orbits are large, and neither holds the other, some may be missed.
   */
  public PermutationGroup subgroup(Fragment fragment, PermutationGroup group) {
    int[] orbitOf = new int[points.count()];
    group.orbits().forEach(orbit -> orbit.forEach(point -> orbitOf[point] = orbit.get(0)));
    int[] classOf = group.classOfEachPoint();
    PermutationGroup valid = group(fragment, point -> orbitOf[point]);
    if (group.contains(valid)) {
      return valid;
    }
    PermutationGroup common = group(fragment, point -> classOf[point]);
    PermutationGroup smaller = valid.order().compareTo(group.order()) < 0 ? valid : group;
    List<Permutation> candidates =
        smaller.order().compareTo(LISTED) <= 0
            ? smaller.elements()
            : Stream.of(group, valid).flatMap(it -> it.generators().all().stream()).toList();
    for (Permutation member : candidates) {
      if (!common.contains(member) && valid.contains(member) && group.contains(member)) {
        Generators one = new Generators(points.count(), List.of(), List.of(member));
        common = common.join(PermutationGroup.of(one, terms.budget()));
      }
    }
    return common;
  }

  /** Those that keep each point's colour. They are the automorphisms of the graph of the term. */
  private PermutationGroup group(Fragment fragment, IntUnaryOperator colour) {
    Digraph graph = new Digraph();
    Map<Term, Integer> vertices = new HashMap<>();
    for (Type sort : points.sorts()) {
      int first = points.first(sort);
      for (int point = first; point < first + terms.sort(sort).domain().size(); point++) {
        vertices.put(terms.point(point), graph.vertex(List.of(first, colour.applyAsInt(point))));
      }
    }
    List<Term> parts = fragment.term().parts(Term::hasPoints);
    for (Term part : parts) {
      if (part.hasPoints() && part.kind() != Term.Kind.POINT) {
        vertices.put(part, graph.vertex(shape(part)));
      }
    }
    for (Term part : parts) {
      for (int i = 0; part.hasPoints() && i < part.operands().size(); i++) {
        Integer operand = vertices.get(part.operand(i));
        if (operand != null) {
          graph.edge(requireNonNull(vertices.get(part)), operand, part.kind().commutes() ? 0 : i);
        }
      }
    }
    return Automorphisms.on(points.count(), graph, terms.budget());
  }

  private boolean isProcess(int point) {
    return points.sortOf(point) instanceof Type.Id;
  }

  /** A term without its operands that have points. The root is the one vertex without parents. */
  private static List<Object> shape(Term term) {
    List<Object> shape = new ArrayList<>(List.of(term.kind(), term.value()));
    for (Term operand : term.operands()) {
      if (!operand.hasPoints()) {
        shape.add(operand);
      }
    }
    return shape;
  }

  private List<Update> updates(Rule rule) {
    return updates.computeIfAbsent(rule, unseen -> forms.rule(rule, Grounding.CHEAP).cases());
  }

  private List<Site> sites(Rule rule) {
    return sites.computeIfAbsent(rule, unseen -> forms.rule(rule, Grounding.NONE).sites());
  }

  private Fragment initial(Variable variable) {
    return values(variable.indices(), variable.initial(), variable.range());
  }

  private Fragment values(List<Binder> binders, List<Expr> values, SourceRange range) {
    return new Fragment(
        terms,
        terms.bag(forms.values(binders, values, Grounding.CHEAP).cases()),
        range,
        () -> forms.values(binders, values, Grounding.NONE).sites());
  }
}
