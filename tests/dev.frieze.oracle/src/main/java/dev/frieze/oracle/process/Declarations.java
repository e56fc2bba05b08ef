package dev.frieze.oracle.process;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** The families, variables and channels of a generated model. */
final class Declarations {
  /** The most well-typed states at the default parameters. Far fewer are reachable. */
  private static final double STATES = 30_000;

  /** A variable. Its owner is "P", "Q", "S", or empty for a global. */
  record Cell(String owner, String name, List<Sort> indices, Sort sort) {}

  /** A channel, or an array of them. */
  record Queue(String name, List<Sort> indices, List<Sort> fields, String capacity) {}

  /** A named condition with one parameter. One that {@code P} owns also speaks of {@code self}. */
  record Definition(boolean owned, String name, Sort parameter) {}

  final List<String> owners = new ArrayList<>(List.of("P"));
  final List<Sort> families = new ArrayList<>(List.of(Sort.P));
  final List<Cell> cells = new ArrayList<>();
  final List<Queue> queues = new ArrayList<>();
  final List<Definition> definitions = new ArrayList<>();
  private final Dice dice;
  private double states = 1;

  Declarations(Dice dice) {
    this.dice = dice;
    if (dice.oneIn(3, Feature.SEVERAL_FAMILIES)) {
      owners.add("Q");
      families.add(Sort.Q);
    }
    if (dice.oneIn(3, Feature.SINGLE_PROCESSES)) {
      owners.add("S");
    }
    owners.forEach(owner -> add(new Cell(owner, "pc", List.of(), Sort.PC)));
    for (Feature feature : dice.shuffled(List.of(Feature.values()))) {
      if (dice.oneIn(2, feature)) {
        declare(feature);
      }
    }
    variable(dice.pick(owners), List.of(), data());
  }

  Optional<Sort> family(String owner) {
    return families.stream().filter(family -> family.text().equals(owner)).findFirst();
  }

  Sort data() {
    Sort plain = dice.pick(List.of(Sort.BOOL, Sort.COLOUR, Sort.NUMBER));
    if (dice.oneIn(4, Feature.RARE_TYPES)) {
      return dice.oneIn(2) ? Sort.SIGNED : plain.optional();
    }
    return plain;
  }

  /** What a quantifier, an {@code each} or the parameter of a rule ranges over. */
  Sort range() {
    if (dice.oneIn(5)) {
      return data();
    }
    return dice.oneIn(12, Feature.RARE_TYPES)
        ? dice.pick(families).optional()
        : dice.pick(families);
  }

  private void declare(Feature feature) {
    Sort family = dice.pick(families);
    String anywhere = dice.oneIn(3) ? dice.pick(owners) : "";
    Sort id = dice.oneIn(4, Feature.INITIAL_CHOICES) ? family : family.optional();
    switch (feature) {
      case GLOBALS -> variable("", List.of(), data());
      case GROWING_RANGES -> variable(dice.oneIn(2) ? anywhere : "", List.of(), Sort.GROWING);
      case IDS_IN_GLOBALS -> variable("", List.of(), id);
      case IDS_IN_LOCALS -> variable(dice.pick(owners), List.of(), id);
      case IDS_IN_ARRAYS -> {
        Sort index = dice.oneIn(2, Feature.ARRAYS_BY_ID) ? dice.pick(families) : Sort.COLOUR;
        variable("", List.of(index), family.optional());
      }
      case ARRAYS_BY_ID ->
          variable(
              anywhere,
              indices(dice.oneIn(8, Feature.RARE_TYPES) ? family.optional() : family),
              data());
      case ARRAYS -> variable(anywhere, indices(data()), dice.oneIn(3) ? data() : Sort.BOOL);
      case CHANNELS ->
          channel(dice.oneIn(5, Feature.CHANNEL_ARRAYS) ? List.of(data()) : List.of(), data());
      case IDS_IN_QUEUES ->
          channel(
              dice.oneIn(4, Feature.CHANNEL_ARRAYS) ? List.of(family) : List.of(),
              dice.oneIn(6, Feature.RARE_TYPES) ? family.optional() : family);
      case CHANNEL_ARRAYS -> channel(indices(family), data());
      default -> {}
    }
  }

  private List<Sort> indices(Sort first) {
    return dice.oneIn(5)
        ? dice.shuffled(
            List.of(first, dice.oneIn(2, Feature.ARRAYS_BY_ID) ? dice.pick(families) : Sort.BOOL))
        : List.of(first);
  }

  private void variable(String owner, List<Sort> indices, Sort sort) {
    add(new Cell(owner, "v" + cells.size(), indices, sort));
  }

  private void add(Cell cell) {
    int copies = family(cell.owner()).map(Sort::size).orElse(1) * product(cell.indices());
    if (fits(cell.sort().size(), copies)) {
      cells.add(cell);
    }
  }

  private void channel(List<Sort> indices, Sort first) {
    List<Sort> fields =
        dice.oneIn(3, Feature.TUPLES) ? dice.shuffled(List.of(first, range())) : List.of(first);
    int capacity = indices.isEmpty() || dice.oneIn(4) ? 1 + dice.below(3) : 1;
    int contents =
        IntStream.range(0, capacity).reduce(1, (shorter, place) -> 1 + shorter * product(fields));
    if (fits(contents, product(indices))) {
      String room =
          capacity == 3 && dice.oneIn(2, Feature.GROWING_RANGES) ? "n" : Integer.toString(capacity);
      queues.add(new Queue("ch" + queues.size(), indices, fields, room));
    }
  }

  private boolean fits(int values, int copies) {
    double grown = states * Math.pow(values, copies);
    if (grown > STATES) {
      return false;
    }
    states = grown;
    return true;
  }

  private static int product(List<Sort> sorts) {
    return sorts.stream().mapToInt(Sort::size).reduce(1, (a, b) -> a * b);
  }
}
