package dev.frieze.symmetry.words;

import dev.frieze.model.SourceRange;
import dev.frieze.model.process.Binder;
import dev.frieze.model.process.Domain;
import dev.frieze.model.process.Expr;
import dev.frieze.model.process.Operator;
import dev.frieze.model.process.Storage;
import dev.frieze.model.process.Type;
import dev.frieze.symmetry.words.logic.Term;
import dev.frieze.symmetry.words.logic.Terms;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;

/**
 * Evaluates expressions on a symbolic state, as the interpreter does on a real one. Where an
 * expression fails, its value is arbitrary but of its type.
 */
final class Translation {
  private final Context context;
  private final Terms terms;
  private final Positions positions;
  private final Numbers numbers;
  private final Growth growth;
  private final Store store;
  private Term fails;

  Translation(Context context, Store store) {
    this.context = context;
    this.terms = context.terms();
    this.positions = context.positions();
    this.numbers = context.numbers();
    this.growth = context.growth();
    this.store = store;
    this.fails = terms.of(false);
  }

  /** The condition that something failed since this was last asked. */
  Term takeFailure() {
    Term failure = fails;
    fails = terms.of(false);
    return failure;
  }

  /** What failed for one value of a variable fails as a whole. */
  void failSomewhere(int position) {
    fails = terms.sum(position, fails, 1);
  }

  Term condition(Expr expression) {
    return value(expression).term();
  }

  /** What a field of a storage holds when an expression is put there. */
  Term held(Expr expression, Storage storage) {
    if (growth.isPosition(storage.type())) {
      return id(expression);
    }
    Domain domain = storage.values();
    return terms.map(
        settled(expression, domain), value -> domain.contains(value) ? domain.place(value) : 0);
  }

  /** Whether an expression has a value of some type. */
  Term equal(Expr expression, Term value, Type type) {
    return growth.isPosition(type)
        ? positions.equal(id(expression), value)
        : numbers
            .apply(Operator.EQUAL, value(expression), numbers.of(value), expression.range())
            .term();
  }

  Store.Address address(Storage storage, List<Expr> indices) {
    int owner = context.layout().owner(storage);
    List<Term> given = new ArrayList<>();
    for (int i = 0; i < indices.size(); i++) {
      given.add(
          i == owner ? id(indices.get(i)) : settled(indices.get(i), storage.extents().get(i)));
    }
    Map<List<Long>, Term> choices = new LinkedHashMap<>();
    for (List<Long> at : context.layout().indices(storage)) {
      choices.put(
          at,
          IntStream.range(0, at.size())
              .filter(i -> i != owner)
              .mapToObj(i -> terms.equal(given.get(i), at.get(i)))
              .reduce(terms.of(true), terms::and));
    }
    return new Store.Address(choices, owner < 0 ? terms.of(true) : given.get(owner));
  }

  /** The value of a variable, or of a field of a queue's head if there is one. */
  Term read(Storage storage, Store.Address address) {
    Term held = fetch(storage, address, at -> context.layout().field(storage, at, 0));
    return growth.isPosition(storage.type())
        ? held
        : terms.map(
            held, place -> storage.values().size() == 0 ? 0 : storage.values().value(place));
  }

  Term length(Storage storage, Store.Address address) {
    return fetch(storage, address, at -> context.layout().length(storage, at));
  }

  private Term fetch(Storage storage, Store.Address address, ToIntFunction<List<Long>> field) {
    Term held = terms.of(0);
    for (Map.Entry<List<Long>, Term> choice : address.choices().entrySet()) {
      held = terms.choose(choice.getValue(), store.value(field.applyAsInt(choice.getKey())), held);
    }
    return context.layout().owner(storage) < 0 ? held : positions.at(address.process(), held);
  }

  private Value value(Expr expression) {
    if (expression instanceof Expr.Bound name) {
      return context.valueOf(name.binder());
    }
    if (expression instanceof Expr.Conditional choice) {
      Term condition = condition(choice.condition());
      Function<Expr, Value> branch =
          growth.isPosition(choice.type()) ? part -> numbers.of(id(part)) : this::value;
      return numbers.choose(
          condition,
          when(condition, () -> branch.apply(choice.then())),
          when(terms.not(condition), () -> branch.apply(choice.otherwise())));
    }
    if (expression instanceof Expr.Param param) {
      return growth.affects(param) ? size() : numbers.of(terms.of(context.base().constant(param)));
    }
    if (expression instanceof Expr.Index index) {
      return growth.isPosition(index.process().type())
          ? numbers.sum(positions.index(id(index.process())))
          : value(index.process());
    }
    if (expression instanceof Expr.Binary binary) {
      return binary.operator().isLogical() ? numbers.of(logical(binary)) : binary(binary);
    }
    if (expression instanceof Expr.Quantified quantified) {
      return quantified(quantified);
    }
    if (expression instanceof Expr.Fit || expression instanceof Expr.Member) {
      return growth.isPosition(expression.type())
          ? numbers.of(member(expression))
          : fit(expression);
    }
    return numbers.of(plain(expression));
  }

  private Term plain(Expr expression) {
    boolean position = growth.isPosition(expression.type());
    if (expression instanceof Expr.Constant constant) {
      Term value = terms.of(constant.value());
      return position ? withIndex(numbers.of(value), constant.range()) : value;
    }
    if (expression instanceof Expr.Read read) {
      Storage storage = context.base().storage(read.variable());
      return read(storage, address(storage, read.operands()));
    }
    if (expression instanceof Expr.Head head) {
      Storage storage = context.base().storages(head.channel()).get(head.field());
      Store.Address address = address(storage, head.operands());
      return terms.choose(
          length(storage, address), read(storage, address), terms.of(position ? 0 : Domain.NONE));
    }
    if (expression instanceof Expr.Length length) {
      Storage storage = context.base().storages(length.channel()).get(0);
      return length(storage, address(storage, length.operands()));
    }
    if (expression instanceof Expr.Neighbour next) {
      long size = Math.max(1, context.base().domain(next.type()).size());
      return position
          ? positions.neighbour(id(next.process()), next.step())
          : terms.map(condition(next.process()), index -> Math.floorMod(index + next.step(), size));
    }
    return expression instanceof Expr.Not not
        ? terms.not(condition(not.operand()))
        : new Moves(context.unbound()).deadlocked();
  }

  /** An expression in the place of an id is one, or is none of some other type. */
  private Term id(Expr expression) {
    Term term = value(expression).term();
    return growth.isPosition(expression.type()) ? term : terms.of(false);
  }

  private Term settled(Expr expression, Domain domain) {
    return numbers.settle(value(expression), domain.least(), domain.most(), expression.range());
  }

  /** The parameter is the number of whole steps in the length, less those of the offset. */
  private Value size() {
    int slope = (int) growth.slope();
    Term place =
        positions.each(
            position ->
                terms.remainder(Positions.HERE, positions.index(positions.id(position)), slope));
    return new Value(
        terms.of(-Math.floorDiv(growth.offset(), slope)), terms.equal(place, slope - 1));
  }

  private Term logical(Expr.Binary binary) {
    Term left = condition(binary.left());
    Term undecided = binary.operator() == Operator.OR ? terms.not(left) : left;
    Term right = when(undecided, () -> value(binary.right())).term();
    return terms.choose(undecided, right, terms.of(binary.operator() != Operator.AND));
  }

  private Value binary(Expr.Binary binary) {
    Operator operator = binary.operator();
    if (binary.operands().stream().anyMatch(operand -> growth.isPosition(operand.type()))) {
      Term equal = positions.equal(id(binary.left()), id(binary.right()));
      return numbers.of(operator == Operator.EQUAL ? equal : terms.not(equal));
    }
    Value left = value(binary.left());
    Value right = value(binary.right());
    if (operator.divides()) {
      failWhere(terms.equal(numbers.settle(right, 0, 0, binary.range()), 0));
    }
    return numbers.apply(operator, left, right, binary.range());
  }

  private Value quantified(Expr.Quantified quantified) {
    Binder binder = quantified.binder();
    boolean all = quantified.quantifier() == Expr.Quantifier.FORALL;
    Function<Term, Term> counts =
        value -> {
          context.bind(binder, value);
          Term body = condition(quantified.body());
          return all ? terms.not(body) : body;
        };
    boolean exact = quantified.quantifier() == Expr.Quantifier.COUNT;
    Term count = terms.of(0);
    for (Term constant : context.constants(binder)) {
      count = terms.apply(count, counts.apply(constant), exact ? Long::sum : Math::max);
    }
    Term weight = terms.of(0);
    Term earlier = takeFailure();
    if (context.isPosition(binder)) {
      weight =
          positions.each(
              position -> {
                Term counted = counts.apply(positions.id(position));
                failSomewhere(position);
                return counted;
              });
    }
    failWhere(earlier);
    if (exact) {
      return new Value(count, weight);
    }
    Term some = terms.or(count, positions.somewhere(weight));
    return numbers.of(all ? terms.not(some) : some);
  }

  private Term member(Expr fitOrMember) {
    Expr operand = fitOrMember.operands().get(0);
    Term id =
        fitOrMember instanceof Expr.Member
            ? withIndex(value(operand), fitOrMember.range())
            : id(operand);
    if (!(fitOrMember.type() instanceof Type.Maybe)) {
      failWhere(positions.isNone(id));
    }
    return id;
  }

  private Term withIndex(Value index, SourceRange range) {
    return positions.each(
        position -> {
          Value own = numbers.sum(positions.index(positions.id(position)));
          return numbers.apply(Operator.EQUAL, own, index, range).term();
        });
  }

  private Value fit(Expr fitOrMember) {
    Expr operand = fitOrMember.operands().get(0);
    if (fitOrMember.type() == Type.Whole.TYPE) {
      Value number = value(operand);
      failWhere(terms.equal(number.term(), Domain.NONE));
      return new Value(numbers.present(number.term()), number.weight());
    }
    Domain domain = growth.domain(fitOrMember.type(), fitOrMember.range(), "this value");
    Term given = settled(operand, domain);
    failWhere(terms.map(given, value -> domain.contains(value) ? 0 : 1));
    return numbers.of(terms.map(given, value -> domain.contains(value) ? value : domain.least()));
  }

  /** What is evaluated only under a condition can fail only under it. */
  private Value when(Term condition, Supplier<Value> evaluation) {
    if (condition.is(0)) {
      return numbers.of(condition);
    }
    Term earlier = takeFailure();
    Value value = evaluation.get();
    fails = terms.or(earlier, terms.and(condition, fails));
    return value;
  }

  private void failWhere(Term condition) {
    fails = terms.or(fails, condition);
  }
}
