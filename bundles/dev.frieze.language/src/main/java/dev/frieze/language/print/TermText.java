package dev.frieze.language.print;

import static java.util.stream.Collectors.joining;

import dev.frieze.model.Spelling;
import dev.frieze.model.process.Binder;
import dev.frieze.model.process.Expr;
import dev.frieze.model.process.Formula;
import dev.frieze.model.process.Formula.Force;
import dev.frieze.model.process.Operator;
import dev.frieze.model.process.ProcessSystem;
import dev.frieze.model.process.Type;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** Writes the types, expressions and formulas of a flat system, with few brackets. */
final class TermText {
  private static final int OPEN = 0;
  private static final int COMPARISON = 4;
  private static final int TIGHT = 7;

  private static final Set<String> OPENERS = Set.of("if", "let", "assert");

  private final Set<String> taken = new HashSet<>();
  private final Map<String, String> binders = new HashMap<>();

  TermText(ProcessSystem system) {
    system.variables().forEach(variable -> taken.add(variable.name()));
    system.channels().forEach(channel -> taken.add(channel.name()));
    system.families().forEach(family -> taken.add(family.name()));
    taken.addAll(system.literals().letters());
    taken.add("self");
  }

  /** A name that would do as a letter may, in a term, read as a number or open another term. */
  static String spelled(String name) {
    return OPENERS.contains(name) || Character.isDigit(name.charAt(0))
        ? "`" + name + "`"
        : Spelling.name(name);
  }

  /** Definitions are written out, so a binder's own name might hide what its body speaks of. */
  String name(Binder binder) {
    return binders.computeIfAbsent(
        binder.slot() + " " + binder.name(),
        key -> {
          String name = binder.name();
          for (int number = 2; !taken.add(name); number++) {
            name = binder.name() + number;
          }
          return spelled(name);
        });
  }

  String declared(Binder binder) {
    return name(binder) + ": " + of(binder.type());
  }

  String of(Type type) {
    if (type instanceof Type.Maybe maybe) {
      return of(maybe.present()) + "?";
    }
    if (type instanceof Type.Range range) {
      return of(range.least()) + ".." + of(range.most());
    }
    return type instanceof Type.Enumeration literals
        ? literals.literals().stream().map(TermText::spelled).collect(joining(", ", "{", "}"))
        : "bool";
  }

  String place(String name, List<Expr> indices) {
    return spelled(name) + indices.stream().map(index -> "[" + of(index) + "]").collect(joining());
  }

  String of(Expr expression) {
    return of(expression, OPEN);
  }

  String of(Formula formula) {
    if (formula instanceof Formula.Atom atom) {
      return of(atom.condition());
    }
    if (formula instanceof Formula.Junction junction) {
      return operand(junction.left())
          + (junction.force() == Force.ALL ? " && " : " || ")
          + operand(junction.right());
    }
    if (formula instanceof Formula.Quantified quantified) {
      return (quantified.force() == Force.ALL ? "forall " : "exists ")
          + declared(quantified.binder())
          + " | "
          + of(quantified.body());
    }
    if (formula instanceof Formula.Until until) {
      return (until.force() == Force.ALL ? "A[" : "E[")
          + operand(until.hold())
          + " U "
          + operand(until.goal())
          + "]";
    }
    if (formula instanceof Formula.Temporal temporal) {
      String tense =
          switch (temporal.tense()) {
            case NEXT -> "X";
            case EVENTUALLY -> "F";
            case ALWAYS -> "G";
          };
      return (temporal.force() == Force.ALL ? "A" : "E") + tense + " " + operand(temporal.body());
    }
    return "!" + operand(formula.operands().get(0));
  }

  private String operand(Formula formula) {
    return "(" + of(formula) + ")";
  }

  /** In a place that needs at least some binding strength. */
  private String of(Expr expression, int needed) {
    if (expression instanceof Expr.Fit fit) {
      return of(fit.operand(), needed);
    }
    if (expression instanceof Expr.Binary binary) {
      Operator operator = binary.operator();
      int own = strength(operator);
      boolean chain =
          (operator == Operator.AND || operator == Operator.OR || operator == Operator.PLUS)
              && binary.right() instanceof Expr.Binary right
              && right.operator() == operator;
      String text =
          of(binary.left(), own == COMPARISON || operator == Operator.IMPLIES ? own + 1 : own)
              + " "
              + operator.sign()
              + " "
              + of(binary.right(), chain ? own : own + 1);
      return own < needed ? "(" + text + ")" : text;
    }
    if (expression instanceof Expr.Conditional choice) {
      return open(
          "if "
              + of(choice.condition(), 1)
              + " then "
              + of(choice.then(), 1)
              + " else "
              + of(choice.otherwise()),
          needed);
    }
    if (expression instanceof Expr.Quantified all) {
      return open(
          all.quantifier().name().toLowerCase(Locale.ROOT)
              + " "
              + declared(all.binder())
              + " | "
              + of(all.body()),
          needed);
    }
    return tight(expression);
  }

  private String tight(Expr expression) {
    if (expression instanceof Expr.Constant constant) {
      String value = constant.type().spell(constant.value());
      return constant.type() instanceof Type.Enumeration ? spelled(value) : value;
    }
    if (expression instanceof Expr.Read read) {
      return place(read.variable().name(), read.operands());
    }
    if (expression instanceof Expr.Length length) {
      return "len(" + place(length.channel().name(), length.operands()) + ")";
    }
    if (expression instanceof Expr.Head head) {
      return "head("
          + place(head.channel().name(), head.operands())
          + ")"
          + (head.channel().fields().size() > 1 ? "." + (head.field() + 1) : "");
    }
    if (expression instanceof Expr.Not not) {
      return "!" + of(not.operand(), TIGHT);
    }
    return expression instanceof Expr.Bound bound ? name(bound.binder()) : "deadlocked";
  }

  private static String open(String text, int needed) {
    return needed > OPEN ? "(" + text + ")" : text;
  }

  private static int strength(Operator operator) {
    return switch (operator) {
      case IMPLIES -> 1;
      case OR -> 2;
      case AND -> 3;
      case PLUS, MINUS -> COMPARISON + 1;
      case TIMES, DIVIDE, REMAINDER -> COMPARISON + 2;
      default -> COMPARISON;
    };
  }
}
