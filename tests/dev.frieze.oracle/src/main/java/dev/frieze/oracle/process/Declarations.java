package dev.frieze.oracle.process;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The families, variables and channels of a generated model. */
final class Declarations {
  /** The most well-typed states at the default parameters. Far fewer are reachable. */
  private static final double STATES = 30_000;

  /** A variable. Its owner is "P", "Q", "S", or empty for a global. */
  record Cell(String owner, String name, List<Sort> indices, Sort sort) {}

  /** A channel, or an array of them. */
  record Queue(String name, List<Sort> indices, List<Sort> fields, int capacity) {}

  final List<String> owners = new ArrayList<>(List.of("P"));
  final List<Sort> families = new ArrayList<>(List.of(Sort.P));
  final List<Cell> cells = new ArrayList<>();
  final List<Queue> queues = new ArrayList<>();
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
    return dice.pick(List.of(Sort.BOOL, Sort.COLOUR, Sort.NUMBER));
  }

  private void declare(Feature feature) {
    Sort family = dice.pick(families);
    String anywhere = dice.oneIn(3) ? dice.pick(owners) : "";
    Sort id = dice.oneIn(4, Feature.INITIAL_CHOICES) ? family : family.optional();
    switch (feature) {
      case GLOBALS -> variable("", List.of(), data());
      case GROWING_RANGES -> variable("", List.of(), Sort.GROWING);
      case IDS_IN_GLOBALS -> variable("", List.of(), id);
      case IDS_IN_LOCALS -> variable(dice.pick(owners), List.of(), id);
      case IDS_IN_ARRAYS -> {
        Sort index = dice.oneIn(2, Feature.ARRAYS_BY_ID) ? dice.pick(families) : Sort.COLOUR;
        variable("", List.of(index), family.optional());
      }
      case ARRAYS_BY_ID -> variable(anywhere, List.of(family), data());
      case ARRAYS -> variable(anywhere, List.of(data()), Sort.BOOL);
      case CHANNELS -> channel(List.of(), data());
      case IDS_IN_QUEUES ->
          channel(dice.oneIn(4, Feature.CHANNEL_ARRAYS) ? List.of(family) : List.of(), family);
      case CHANNEL_ARRAYS -> channel(List.of(family), data());
      default -> {}
    }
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
    List<Sort> fields = dice.oneIn(3, Feature.TUPLES) ? List.of(first, data()) : List.of(first);
    int capacity = indices.isEmpty() || dice.oneIn(4) ? 1 + dice.below(2) : 1;
    int messages = product(fields);
    if (fits(1 + messages + (capacity - 1) * messages * messages, product(indices))) {
      queues.add(new Queue("ch" + queues.size(), indices, fields, capacity));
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
