package dev.frieze.channels.terms;

import dev.frieze.channels.terms.Term.Kind;
import dev.frieze.model.process.Binder;
import dev.frieze.model.process.Bounds;
import dev.frieze.model.process.Channel;
import dev.frieze.model.process.Domain;
import dev.frieze.model.process.Expr;
import dev.frieze.model.process.Operator;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * Translates expressions. Each largest index test becomes the table of its results, so that how it
 * is spelled cannot matter.
 */
final class Expressions {
  /** The most entries of one table. A larger test is split into the tests inside it. */
  private static final long ENTRIES = 1 << 20;

  private final Terms terms;
  private final Algebra algebra;
  private final IndexTests tests;
  private final Scope scope;
  private final List<Site> sites = new ArrayList<>();
  private final IdentityHashMap<Expr, Map<List<Term>, Term>> quantifiers = new IdentityHashMap<>();

  Expressions(Terms terms, IndexTests tests, Scope scope) {
    this.terms = terms;
    this.tests = tests;
    this.scope = scope;
    algebra = new Algebra(terms);
  }

  /** Those met so far, unless binders are grounded; each after those inside it. */
  List<Site> sites() {
    return sites;
  }

  List<Term> of(List<Expr> expressions) {
    return expressions.stream().map(this::of).toList();
  }

  Term of(Expr expression) {
    Term term =
        tests.of(expression).isIndexTest() ? table(expression) : compose(expression, this::of);
    if (!scope.grounds()
        && term.hasPoints()
        && (tests.of(expression).isIndexTest()
            || IndexTests.usesIndex(expression)
            || expression instanceof Expr.Constant)) {
      sites.add(new Site(expression.range(), term));
    }
    return term;
  }

  private Term table(Expr test) {
    IdentityHashMap<Expr, Term> holes = new IdentityHashMap<>(4);
    Map<Term, Sort> open = new LinkedHashMap<>();
    double entries = 1;
    for (Expr hole : tests.of(test).holes()) {
      Term term = of(hole);
      holes.put(hole, term);
      if (!term.isConstant() && open.putIfAbsent(term, terms.sort(hole.type())) == null) {
        entries *= terms.sort(hole.type()).domain().size();
      }
    }
    return entries > ENTRIES
        ? compose(test, this::of)
        : rows(test, holes, List.copyOf(open.entrySet()), new HashMap<>());
  }

  /** Tries each value of each open hole, in turn. */
  private Term rows(
      Expr test,
      IdentityHashMap<Expr, Term> holes,
      List<Map.Entry<Term, Sort>> open,
      Map<Term, Term> values) {
    if (open.isEmpty()) {
      return fold(test, holes, values);
    }
    Term subject = open.get(0).getKey();
    List<Map.Entry<Term, Sort>> rest = open.subList(1, open.size());
    return algebra.cases(
        subject,
        open.get(0).getValue(),
        value -> {
          values.put(subject, value);
          return rows(test, holes, rest, values);
        });
  }

  private Term fold(Expr part, IdentityHashMap<Expr, Term> holes, Map<Term, Term> values) {
    Term hole = holes.get(part);
    return hole != null
        ? values.getOrDefault(hole, hole)
        : compose(part, operand -> fold(operand, holes, values));
  }

  /** The term of an expression, given a way to those of its operands. */
  private Term compose(Expr expression, Function<Expr, Term> inner) {
    scope.spend();
    if (expression instanceof Expr.Bound bound) {
      return scope.of(bound.binder());
    }
    if (expression instanceof Expr.Binary binary) {
      return binary(binary, inner);
    }
    if (IndexTests.usesIndex(expression)) {
      return indexing(expression, inner.apply(expression.operands().get(0)));
    }
    if (expression instanceof Expr.Constant constant) {
      return terms.constant(terms.sort(constant.type()), constant.value());
    }
    if (expression instanceof Expr.Param) {
      return terms.number(terms.points().instance().constant(expression));
    }
    if (expression instanceof Expr.Not not) {
      return algebra.not(inner.apply(not.operand()));
    }
    if (expression instanceof Expr.Conditional choice) {
      return algebra.choice(
          inner.apply(choice.condition()),
          inner.apply(choice.then()),
          inner.apply(choice.otherwise()));
    }
    if (expression instanceof Expr.Fit fit) {
      Term operand = inner.apply(fit.operand());
      return tests.of(fit).canFailItself() ? terms.fit(terms.sort(fit.type()), operand) : operand;
    }
    return expression instanceof Expr.Quantified quantified
        ? remembered(quantified)
        : ofState(expression);
  }

  private Term ofState(Expr expression) {
    List<Term> indices = of(expression.operands());
    if (expression instanceof Expr.Read read) {
      return algebra.strict(Kind.READ, read.variable().number(), indices);
    }
    if (expression instanceof Expr.Head head) {
      return algebra.strict(Kind.HEAD, head.field(), List.of(queue(head.channel(), indices)));
    }
    return expression instanceof Expr.Length length
        ? algebra.strict(Kind.LENGTH, 0, List.of(queue(length.channel(), indices)))
        : terms.of(Kind.DEADLOCKED);
  }

  Term queue(Channel channel, List<Term> indices) {
    return algebra.strict(Kind.QUEUE, channel.number(), indices);
  }

  private Term binary(Expr.Binary binary, Function<Expr, Term> inner) {
    IndexTests.Facts facts = tests.of(binary);
    if (facts.truth().isPresent()) {
      return terms.truth(facts.truth().get());
    }
    Operator operator = binary.operator();
    Term left = inner.apply(binary.left());
    return operator.isLogical()
        ? algebra.lazy(
            operator == Operator.AND ? Kind.ALL : Kind.ANY,
            operator == Operator.IMPLIES ? algebra.not(left) : left,
            () -> inner.apply(binary.right()))
        : algebra.apply(operator, left, inner.apply(binary.right()), facts.canFailItself());
  }

  private Term indexing(Expr expression, Term operand) {
    if (expression instanceof Expr.Member member) {
      Sort ids = terms.sort(expression.type());
      Domain given =
          operand.isConstant()
              ? ids.domain()
              : Bounds.of(member.index(), terms.points().instance());
      Sort indices =
          new Sort(
              new Domain(
                  Math.max(0, given.least()), Math.min(ids.domain().most(), given.most()), false),
              -1);
      return algebra.cases(
          tests.of(expression).canFailItself() ? terms.fit(indices, operand) : operand,
          indices,
          index -> index.canFail() ? index : terms.constant(ids, index.value()));
    }
    Sort ids = terms.sort(expression.operands().get(0).type());
    return algebra.cases(
        operand,
        ids,
        id -> {
          if (id.canFail()) {
            return id;
          }
          return expression instanceof Expr.Neighbour neighbour
              ? terms.constant(
                  ids, Math.floorMod(terms.value(id) + neighbour.step(), ids.domain().size()))
              : terms.number(terms.value(id));
        });
  }

  /** A quantifier is translated once for each meaning of the binders that it uses. */
  private Term remembered(Expr.Quantified quantified) {
    List<Term> key = new ArrayList<>(List.of(terms.number(scope.names())));
    tests.of(quantified).free().forEach(binder -> key.add(scope.of(binder)));
    Map<List<Term>, Term> known = quantifiers.computeIfAbsent(quantified, it -> new HashMap<>());
    Term term = known.get(key);
    if (term == null) {
      term = quantified(quantified);
      known.put(key, term);
    }
    return term;
  }

  private Term quantified(Expr.Quantified quantified) {
    Binder binder = quantified.binder();
    boolean counts = quantified.quantifier() == Expr.Quantifier.COUNT;
    boolean all = quantified.quantifier() == Expr.Quantifier.FORALL;
    long size = terms.sort(binder.type()).domain().size();
    if (size == 0 || (scope.grounds() && tests.of(quantified.body()).tested().get(binder.slot()))) {
      List<Term> bodies = new ArrayList<>();
      scope.ground(binder, () -> bodies.add(of(quantified.body())));
      return counts ? algebra.sum(bodies) : algebra.junction(all ? Kind.ALL : Kind.ANY, bodies);
    }
    return scope.closing(
        () -> {
          Term name = scope.name(binder);
          Term body = of(quantified.body());
          if (body.isConstant()) {
            return counts && !body.canFail() ? terms.number(body.value() * size) : body;
          }
          return terms.of(counts ? Kind.COUNT : all ? Kind.FORALL : Kind.EXISTS, name, body);
        });
  }
}
