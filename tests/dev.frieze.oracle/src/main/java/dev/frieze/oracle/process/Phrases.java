package dev.frieze.oracle.process;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Writes random well-typed expressions, with the names that are in scope at one place. */
final class Phrases {
  /** A piece of text that has a value. */
  record Term(String text, Sort sort) {}

  private final Dice dice;
  private final Declarations declared;
  private final List<Term> names;

  Phrases(Dice dice, Declarations declared, List<Term> names) {
    this.dice = dice;
    this.declared = declared;
    this.names = names;
  }

  /** The name that {@link #with} will bind. */
  String fresh() {
    return "x" + names.size();
  }

  Phrases with(Sort sort) {
    return with(new Term(fresh(), sort));
  }

  Phrases with(Term name) {
    return new Phrases(dice, declared, Stream.concat(names.stream(), Stream.of(name)).toList());
  }

  /** A value of a sort; there is none of an id where no process has a name. */
  Optional<String> value(Sort sort) {
    if (sort.isId()) {
      return id(sort);
    }
    if (sort.isNumber() && dice.oneIn(2)) {
      String sum = number() + " + 1";
      return Optional.of(dice.oneIn(6, Feature.FAILURES) ? sum : "(" + sum + ") % 3");
    }
    Optional<String> value = Optional.empty();
    if (sort.isOptional() && !dice.oneIn(3)) {
      value = id(sort.present());
    } else if (dice.oneIn(2)) {
      value = stored(sort);
    } else if (sort.equals(Sort.BOOL) && dice.oneIn(2)) {
      value = Optional.of(condition(0));
    }
    return value.or(() -> Optional.of(dice.pick(sort.constants())));
  }

  /** A variable or one cell of an array. */
  Optional<Term> place(Declarations.Cell cell) {
    Optional<String> owner =
        declared.family(cell.owner()).map(this::id).orElse(Optional.of(cell.owner()));
    return owner.flatMap(name -> place(name, cell));
  }

  Optional<Term> place(String owner, Declarations.Cell cell) {
    String prefix = owner.isEmpty() || owner.equals("self") ? "" : owner + ".";
    return indexed(prefix + cell.name(), cell.indices()).map(text -> new Term(text, cell.sort()));
  }

  Optional<String> indexed(String name, List<Sort> indices) {
    Optional<String> text = Optional.of(name);
    for (Sort index : indices) {
      Optional<String> at = index.isId() ? id(index) : Optional.of(simple(index));
      text = text.flatMap(before -> at.map(value -> before + "[" + value + "]"));
    }
    return text;
  }

  /** A condition in brackets, with connectives and quantifiers nested to some depth. */
  String condition(int depth) {
    if (depth == 0 || dice.oneIn(4)) {
      return Stream.generate(this::atom)
          .limit(20)
          .flatMap(Optional::stream)
          .findFirst()
          .map(atom -> "(" + atom + ")")
          .orElseGet(() -> quantified(1));
    }
    return switch (dice.below(7)) {
      case 0 -> "(!" + condition(depth - 1) + ")";
      case 1, 2, 3 -> quantified(depth);
      default ->
          "("
              + condition(depth - 1)
              + dice.pick(" && ", " || ", " || ", " -> ")
              + condition(depth - 1)
              + ")";
    };
  }

  private String quantified(int depth) {
    Sort family = dice.pick(declared.families);
    String rest = " " + fresh() + ": " + family.text() + " | " + with(family).condition(depth - 1);
    return dice.oneIn(3)
        ? "((count" + rest + ")" + order() + dice.pick("1", "1", "2") + ")"
        : "(" + dice.pick("forall", "exists") + rest + ")";
  }

  private Optional<String> atom() {
    Sort family = dice.pick(declared.families);
    if (dice.oneIn(8, Feature.INDEX_TESTS)) {
      String bound = dice.oneIn(3) ? id(family).map(p -> "index(" + p + ")").orElse("1") : "1";
      return id(family).map(p -> "index(" + p + ")" + order() + bound);
    }
    if (dice.oneIn(8)) {
      return id(family)
          .flatMap(p -> id(family).filter(q -> !q.equals(p)).map(q -> p + equality() + q));
    }
    if (!declared.queues.isEmpty() && dice.oneIn(5)) {
      Declarations.Queue queue = dice.pick(declared.queues);
      Optional<String> name = indexed(queue.name(), queue.indices());
      return queue.fields().size() > 1 || dice.oneIn(2)
          ? name.map(text -> "len(" + text + ")" + order() + "1")
          : name.flatMap(text -> compared("head(" + text + ")", queue.fields().get(0)));
    }
    return place(dice.pick(declared.cells)).flatMap(this::test);
  }

  private Optional<String> test(Term term) {
    if (term.sort().isOptional() && dice.oneIn(3)) {
      String guard = dice.oneIn(4, Feature.FAILURES) ? "" : term.text() + " != none && ";
      return Optional.of(guard + term.text() + ".pc" + equality() + simple(Sort.PC));
    }
    return term.sort().isNumber()
        ? Optional.of(term.text() + order() + dice.pick("1", "1", number()))
        : compared(term.text(), term.sort());
  }

  private Optional<String> compared(String text, Sort sort) {
    Optional<String> other = sort.present().isId() ? value(sort) : Optional.of(simple(sort));
    return other.filter(value -> !value.equals(text)).map(value -> text + equality() + value);
  }

  private String number() {
    if (dice.oneIn(10, Feature.INDEX_TESTS)) {
      return id(Sort.P).map(p -> "index(" + p + ")").orElse("1");
    }
    return stored(dice.oneIn(3) ? Sort.GROWING : Sort.NUMBER)
        .or(() -> stored(Sort.NUMBER))
        .orElse("1");
  }

  /** A constant, or a name. */
  private String simple(Sort sort) {
    return named(sort).filter(name -> dice.oneIn(2)).orElseGet(() -> dice.pick(sort.constants()));
  }

  private Optional<String> stored(Sort sort) {
    List<Declarations.Cell> cells =
        declared.cells.stream().filter(cell -> cell.sort().equals(sort)).toList();
    return named(sort)
        .filter(name -> cells.isEmpty() || dice.oneIn(2))
        .or(() -> cells.isEmpty() ? Optional.empty() : place(dice.pick(cells)).map(Term::text));
  }

  private Optional<String> id(Sort family) {
    if (dice.oneIn(12, Feature.MEMBERS)) {
      return Optional.of(family.text() + "[" + dice.below(2) + "]");
    }
    if (dice.oneIn(5, Feature.RINGS)) {
      return named(family).map(p -> dice.pick("succ(", "pred(") + p + ")");
    }
    if (dice.oneIn(40, Feature.FAILURES)) {
      return stored(family.optional()).or(() -> named(family));
    }
    return dice.oneIn(4) ? stored(family) : named(family);
  }

  /** Prefers the innermost name, so that a quantifier's body speaks of its variable. */
  private Optional<String> named(Sort sort) {
    List<String> fitting =
        names.stream().filter(name -> name.sort().equals(sort)).map(Term::text).toList();
    return fitting.isEmpty()
        ? Optional.empty()
        : Optional.of(dice.oneIn(2) ? fitting.get(fitting.size() - 1) : dice.pick(fitting));
  }

  private String equality() {
    return dice.pick(" == ", " != ");
  }

  private String order() {
    return dice.pick(" == ", " != ", " < ", " <= ", " >= ");
  }
}
