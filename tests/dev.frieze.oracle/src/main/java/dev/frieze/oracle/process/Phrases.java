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

  /** How deeply terms may still be nested in terms. */
  private final int room;

  Phrases(Dice dice, Declarations declared) {
    this(dice, declared, List.of(), 2);
  }

  private Phrases(Dice dice, Declarations declared, List<Term> names, int room) {
    this.room = room;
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
    return new Phrases(
        dice, declared, Stream.concat(names.stream(), Stream.of(name)).toList(), room);
  }

  /** A value of a sort; there is none of an id where no process has a name. */
  Optional<String> value(Sort sort) {
    if (room > 0 && !sort.isOptional() && dice.oneIn(15, Feature.ARITHMETIC)) {
      return inner().choice(sort);
    }
    if (sort.isId()) {
      return id(sort);
    }
    if (sort.isNumber() && dice.oneIn(2)) {
      String sum = number() + " + 1";
      String fitted = "(" + sum + ") % 3" + (sort.equals(Sort.SIGNED) ? " - 1" : "");
      return Optional.of(dice.oneIn(6, Feature.FAILURES) ? sum : fitted);
    }
    Optional<String> value = Optional.empty();
    if (sort.isOptional() && !dice.oneIn(3)) {
      value = value(sort.present());
    } else if (dice.oneIn(2)) {
      value = stored(sort);
    } else if (room > 0 && sort.equals(Sort.BOOL) && dice.oneIn(2)) {
      value = Optional.of(inner().condition(0));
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
      Optional<String> at =
          index.isId() || (room > 0 && dice.oneIn(4))
              ? inner().value(index)
              : Optional.of(simple(index));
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

  /** A number that cannot fail to have a value, unless failures are allowed. */
  String number() {
    if (dice.oneIn(10, Feature.INDEX_TESTS)) {
      return index(Sort.P).orElse("1");
    }
    if (room > 0 && dice.oneIn(4, Feature.ARITHMETIC)) {
      return "(" + inner().arithmetic() + ")";
    }
    return stored(dice.pick(List.of(Sort.GROWING, Sort.SIGNED, Sort.NUMBER)))
        .or(() -> stored(Sort.NUMBER))
        .orElseGet(this::bound);
  }

  private Phrases inner() {
    return new Phrases(dice, declared, names, room - 1);
  }

  private Optional<String> choice(Sort sort) {
    String test = "(if " + condition(0) + " then ";
    return value(sort).flatMap(yes -> value(sort).map(no -> test + yes + " else " + no + ")"));
  }

  private String arithmetic() {
    return switch (dice.below(6)) {
      case 0 -> "count" + ranging(0, false);
      case 1 -> "-" + number();
      case 2 ->
          number()
              + dice.pick(" / ", " % ")
              + (dice.oneIn(3, Feature.FAILURES) ? number() : dice.pick("2", "-2", "3"));
      case 3 ->
          declared.queues.isEmpty() ? bound() : length(dice.pick(declared.queues)).orElse("0");
      default -> number() + dice.pick(" + ", " - ", " * ") + number();
    };
  }

  /** What a count or an index is compared with. */
  private String bound() {
    return dice.oneIn(3, Feature.PARAMETERS)
        ? dice.pick("k", "k", "n", "(n - 1)", "3", "4")
        : dice.pick("1", "1", "2");
  }

  private String quantified(int depth) {
    return dice.oneIn(3)
        ? "((count"
            + ranging(depth - 1, false)
            + ")"
            + (dice.oneIn(8, Feature.ARITHMETIC) ? " % 2" : "")
            + order()
            + bound()
            + ")"
        : "(" + dice.pick("forall", "exists") + ranging(depth - 1, dice.oneIn(6)) + ")";
  }

  /** What follows a quantifier: one binder or two, and the body. */
  private String ranging(int depth, boolean two) {
    Sort range = declared.range();
    return " "
        + fresh()
        + ": "
        + range.text()
        + (two ? "," + with(range).ranging(depth, false) : " | " + with(range).condition(depth));
  }

  private Optional<String> atom() {
    if (!declared.definitions.isEmpty() && dice.oneIn(8)) {
      Declarations.Definition used = dice.pick(declared.definitions);
      Optional<String> owner = used.owned() ? id(Sort.P).map(p -> p + ".") : Optional.of("");
      return owner.flatMap(
          p -> value(used.parameter()).map(value -> p + used.name() + "(" + value + ")"));
    }
    Sort family = dice.pick(declared.families);
    if (dice.oneIn(8, Feature.INDEX_TESTS)) {
      String bound = dice.oneIn(3) ? index(family).orElse("1") : bound();
      return index(family).map(at -> at + (dice.oneIn(5) ? " % 2" : "") + order() + bound);
    }
    if (dice.oneIn(8)) {
      return id(family)
          .flatMap(p -> id(family).filter(q -> !q.equals(p)).map(q -> p + equality() + q));
    }
    if (!declared.queues.isEmpty() && dice.oneIn(5)) {
      Declarations.Queue queue = dice.pick(declared.queues);
      return dice.oneIn(2) ? length(queue).map(text -> text + order() + "1") : head(queue);
    }
    return place(dice.pick(declared.cells)).flatMap(this::test);
  }

  private Optional<String> index(Sort family) {
    return id(family).map(p -> "index(" + p + ")");
  }

  private Optional<String> length(Declarations.Queue queue) {
    return indexed(queue.name(), queue.indices()).map(name -> "len(" + name + ")");
  }

  private Optional<String> head(Declarations.Queue queue) {
    Optional<String> head =
        indexed(queue.name(), queue.indices()).map(name -> "head(" + name + ")");
    Sort last = queue.fields().get(queue.fields().size() - 1);
    if (queue.fields().size() == 1) {
      return head.flatMap(text -> compared(text, last));
    }
    return dice.oneIn(2)
        ? head.flatMap(text -> compared(text + ".2", last))
        : head.flatMap(text -> value(last).map(value -> text + equality() + "(_, " + value + ")"));
  }

  private Optional<String> test(Term term) {
    Sort present = term.sort().present();
    if (term.sort().isOptional() && (present.isId() || present.isNumber()) && dice.oneIn(3)) {
      String guard = dice.oneIn(4, Feature.FAILURES) ? "" : term.text() + " != none && ";
      return Optional.of(
          guard
              + term.text()
              + (present.isId() ? ".pc" + equality() + simple(Sort.PC) : order() + "1"));
    }
    return term.sort().isNumber()
        ? Optional.of(term.text() + order() + dice.pick("1", "1", number()))
        : compared(term.text(), term.sort());
  }

  private Optional<String> compared(String text, Sort sort) {
    Optional<String> other =
        sort.present().isId() || dice.oneIn(5) ? value(sort) : Optional.of(simple(sort));
    return other.filter(value -> !value.equals(text)).map(value -> text + equality() + value);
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
      String at =
          room > 0 && dice.oneIn(4) && family.equals(Sort.P)
              ? dice.pick("n - 1", inner().number() + " % n")
              : dice.pick("0", "1");
      return Optional.of(family.text() + "[" + at + "]");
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
