package dev.frieze.symmetry.processes;

import dev.frieze.model.process.Binder;
import dev.frieze.model.process.Bounds;
import dev.frieze.model.process.Domain;
import dev.frieze.model.process.Expr;
import dev.frieze.model.process.Instance;
import dev.frieze.model.process.Operator;
import dev.frieze.model.process.Rule;
import dev.frieze.model.process.Statement;
import dev.frieze.model.process.Type;
import dev.frieze.symmetry.words.Coverage;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.LongPredicate;
import java.util.function.LongUnaryOperator;
import java.util.stream.Stream;

/**
 * Numbers pieces of text as they read after a motion. Two pieces with one number mean the same at
 * every size: they differ at most in the order of operands where that cannot matter. What a motion
 * turns into no text at all, such as most uses of an index, gets a number of its own.
 */
final class Forms {
  private final Instance instance;
  private final Motion motion;
  private final Map<List<?>, Integer> numbers;
  private final IdentityHashMap<Type, Integer> types = new IdentityHashMap<>();
  private final List<Suspect> suspects = new ArrayList<>();
  private final Set<String> fixed = new HashSet<>();

  /** Forms that share their numbers can be compared. */
  Forms(Instance instance, Motion motion, Map<List<?>, Integer> numbers) {
    this.instance = instance;
    this.motion = motion;
    this.numbers = numbers;
  }

  /** What the motion has changed so far, in the order of the text. */
  List<Suspect> suspects() {
    return suspects;
  }

  /** The parameters whose values on the instance were relied on. */
  Set<String> fixedParameters() {
    return fixed;
  }

  int of(Rule rule) {
    return number(
        rule.binders().stream().map(this::of).toList(), of(rule.guard()), block(rule.body()));
  }

  int of(Expr expression) {
    if (expression instanceof Expr.Constant constant) {
      return constant(constant);
    }
    if (expression instanceof Expr.Binary binary) {
      return binary(binary);
    }
    if (expression instanceof Expr.Member member && motion.moves(member.type())) {
      return member(member);
    }
    if (expression instanceof Expr.Neighbour next && motion.moves(next.type())) {
      return shift(next, next.process(), next.step());
    }
    if (movedIndex(expression).isPresent()) {
      return unique(expression, "this tells processes apart by their index");
    }
    return number(expression.getClass(), label(expression), all(expression.operands()));
  }

  /** All that tells an expression from another of its class, apart from the operands. */
  private Object label(Expr expression) {
    if (expression instanceof Expr.Param param) {
      return param.parameter().number();
    }
    if (expression instanceof Expr.Bound name) {
      return name.binder().slot();
    }
    if (expression instanceof Expr.Read read) {
      return read.variable().number();
    }
    if (expression instanceof Expr.Length length) {
      return length.channel().number();
    }
    if (expression instanceof Expr.Head head) {
      return List.of(head.channel().number(), head.field());
    }
    if (expression instanceof Expr.Quantified quantified) {
      return List.of(quantified.quantifier(), of(quantified.binder()));
    }
    return expression instanceof Expr.Neighbour next ? next.step() : of(expression.type());
  }

  private int of(Binder binder) {
    return number(binder.slot(), of(binder.type()));
  }

  private int of(Type type) {
    if (type instanceof Type.Maybe maybe) {
      return number("?", of(maybe.present()));
    }
    // An enumeration's hash goes through all its literals.
    return type instanceof Type.Range range
        ? number("..", of(range.least()), of(range.most()))
        : types.computeIfAbsent(type, this::number);
  }

  private int constant(Expr.Constant constant) {
    if (constant.value() == Domain.NONE) {
      return number("none");
    }
    if (constant.type().present() instanceof Type.Enumeration) {
      String literal = constant.type().spell(constant.value());
      String image = motion.literals().apply(literal);
      if (!image.equals(literal)) {
        suspects.add(
            new Suspect(constant, "this treats " + literal + " differently from " + image));
      }
      return number("literal", image);
    }
    return motion.moves(constant.type()) && constant.value() >= motion.fixed()
        ? unique(constant, "this singles out one process")
        : number("constant", constant.value());
  }

  private int binary(Expr.Binary binary) {
    Operator operator = binary.operator();
    if (binary.operands().stream().anyMatch(operand -> movedIndex(operand).isPresent())) {
      return ignoresMotion(binary)
          ? number(operator, all(binary.operands().stream().map(this::withoutIndex).toList()))
          : unique(binary, "this tells processes apart by their index");
    }
    boolean junction = operator == Operator.AND || operator == Operator.OR;
    List<Expr> operands = junction ? joined(binary, operator).toList() : binary.operands();
    boolean commutes =
        junction
            ? binary.walk().noneMatch(Forms::mayFail)
            : Set.of(Operator.EQUAL, Operator.UNEQUAL, Operator.PLUS, Operator.TIMES)
                .contains(operator);
    return number(operator, commutes ? all(operands).stream().sorted().toList() : all(operands));
  }

  /** Whether an operation on an index gives the same result wherever the process moves. */
  private boolean ignoresMotion(Expr.Binary binary) {
    Operator operator = binary.operator();
    boolean equality = operator == Operator.EQUAL || operator == Operator.UNEQUAL;
    Optional<Expr> left = movedIndex(binary.left());
    Optional<Expr> right = movedIndex(binary.right());
    if (left.isPresent() && right.isPresent()) {
      return equality && size(left.get().type()) == size(right.get().type());
    }
    return holdsOfConstant(
        left.isPresent() ? binary.right() : binary.left(),
        bound -> {
          if (operator.isArithmetic()) {
            return left.isPresent()
                && operator == Operator.REMAINDER
                && bound > 0
                && motion.block() % bound == 0;
          }
          // The answer is the same for all indices that move if it is for the least and a huge one.
          LongUnaryOperator answer =
              index ->
                  left.isPresent() ? operator.apply(index, bound) : operator.apply(bound, index);
          return equality
              ? bound < motion.fixed()
              : answer.applyAsLong(motion.fixed()) == answer.applyAsLong(Long.MAX_VALUE);
        });
  }

  private int member(Expr.Member member) {
    int family = of(member.type());
    int size = size(member.type());
    Optional<Expr> twin =
        movedIndex(member.index()).filter(process -> size(process.type()) == size);
    if (twin.isPresent()) {
      return number("twin", family, of(twin.get()));
    }
    if (holdsOfConstant(member.index(), index -> index < motion.fixed())) {
      return number("member", family, of(member.index()));
    }
    return member.index() instanceof Expr.Binary wrap
            && wrap.operator() == Operator.REMAINDER
            && isConstant(wrap.right())
            && of(wrap.right()) == size
        ? roundTheRing(member, wrap.left(), size)
        : singledOut(member);
  }

  /** {@code F[(index(p) + 1) % n]} and the like. */
  private int roundTheRing(Expr.Member member, Expr sum, int size) {
    long step = 0;
    Expr rest = sum;
    while (rest instanceof Expr.Binary binary
        && (binary.operator() == Operator.PLUS || binary.operator() == Operator.MINUS)) {
      if (binary.right() instanceof Expr.Constant constant) {
        step = binary.operator().apply(step, constant.value());
      } else if (!isConstant(binary.right()) || of(binary.right()) != size) {
        return singledOut(member);
      }
      rest = binary.left();
    }
    Optional<Expr> from = movedIndex(rest).filter(process -> size(process.type()) == size);
    return from.isPresent() ? shift(member, from.get(), step) : singledOut(member);
  }

  private int singledOut(Expr.Member member) {
    return unique(member, "this picks a process by its index");
  }

  private int shift(Expr expression, Expr process, long step) {
    if (motion.turn() == 0) {
      return unique(expression, "this follows the ring, which the pattern does not keep");
    }
    if (motion.turn() < 0) {
      suspects.add(new Suspect(expression, "this tells one direction of the ring from the other"));
    }
    return number("shift", of(expression.type()), step * motion.turn(), of(process));
  }

  /** The process whose index an expression is, if its family moves. */
  private Optional<Expr> movedIndex(Expr expression) {
    return expression instanceof Expr.Index index && motion.moves(index.process().type())
        ? Optional.of(index.process())
        : Optional.empty();
  }

  private Expr withoutIndex(Expr expression) {
    return movedIndex(expression).orElse(expression);
  }

  /** A constant may use parameters, unless they size a family that moves; they are then fixed. */
  private boolean holdsOfConstant(Expr expression, LongPredicate test) {
    List<String> used = Coverage.parameters(expression);
    boolean holds =
        isConstant(expression)
            && !Bounds.canFail(expression, instance)
            && Collections.disjoint(used, Coverage.sizing(motion.families()))
            && test.test(instance.constant(expression));
    if (holds) {
      fixed.addAll(used);
    }
    return holds;
  }

  private static boolean isConstant(Expr expression) {
    return expression
        .walk()
        .allMatch(
            part ->
                part instanceof Expr.Constant
                    || part instanceof Expr.Param
                    || part instanceof Expr.Binary);
  }

  private int size(Type id) {
    return of(((Type.Id) id.present()).family().size());
  }

  private int block(List<Statement> block) {
    return number(block.stream().map(this::statement).toList());
  }

  private int statement(Statement statement) {
    List<Integer> operands = all(statement.operands());
    if (statement instanceof Statement.If branch) {
      return number("if", operands, block(branch.then()), block(branch.otherwise()));
    }
    if (statement instanceof Statement.Each each) {
      return number("each", of(each.binder()), block(each.body()));
    }
    if (statement instanceof Statement.Receive receive) {
      List<Integer> fields =
          receive.fields().stream()
              .map(field -> number(field.equal().isPresent(), field.binder().map(this::of)))
              .toList();
      return number("?", receive.channel().number(), fields, operands);
    }
    return statement instanceof Statement.Send send
        ? number("!", send.channel().number(), operands)
        : number(statement.getClass(), operands);
  }

  private static Stream<Expr> joined(Expr expression, Operator operator) {
    return expression instanceof Expr.Binary binary && binary.operator() == operator
        ? binary.operands().stream().flatMap(operand -> joined(operand, operator))
        : Stream.of(expression);
  }

  private static boolean mayFail(Expr expression) {
    return expression instanceof Expr.Fit
        || expression instanceof Expr.Member
        || (expression instanceof Expr.Binary binary && binary.operator().divides());
  }

  private List<Integer> all(List<Expr> expressions) {
    return expressions.stream().map(this::of).toList();
  }

  private int unique(Expr expression, String reason) {
    suspects.add(new Suspect(expression, reason));
    return number("unique", numbers.size());
  }

  private int number(Object... parts) {
    return numbers.computeIfAbsent(List.of(parts), fresh -> numbers.size());
  }
}
