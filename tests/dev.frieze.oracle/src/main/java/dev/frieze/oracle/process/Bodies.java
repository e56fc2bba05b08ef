package dev.frieze.oracle.process;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Writes random statements. */
record Bodies(Dice dice, Declarations declared) {
  /** Up to so many statements. What a receive binds is in scope for those after it. */
  List<String> block(Phrases outer, int length, int depth) {
    List<String> block = new ArrayList<>();
    Phrases phrases = outer;
    for (int i = 0; i < length; i++) {
      if (declared.queues.isEmpty() || !dice.oneIn(3)) {
        statement(phrases, depth).ifPresent(block::add);
        continue;
      }
      Declarations.Queue queue = dice.pick(declared.queues);
      Optional<String> name = phrases.indexed(queue.name(), queue.indices());
      if (name.isPresent() && dice.oneIn(2)) {
        send(name.get(), queue, phrases).ifPresent(block::add);
      } else if (name.isPresent()) {
        phrases = receive(name.get(), queue, phrases, block);
      }
    }
    return block;
  }

  private Optional<String> statement(Phrases phrases, int depth) {
    if (depth > 0 && dice.oneIn(5)) {
      return braced(block(phrases, 1 + dice.below(2), depth - dice.below(2)))
          .map(then -> "if " + phrases.condition(1) + then)
          .map(text -> text + otherwise(phrases));
    }
    if (depth > 0 && dice.oneIn(5, Feature.EACH)) {
      return each(phrases);
    }
    if (dice.oneIn(25, Feature.FAILURES)) {
      return Optional.of("assert " + phrases.condition(1) + " || " + phrases.condition(1));
    }
    List<Declarations.Cell> data =
        declared.cells.stream().filter(cell -> !cell.name().equals("pc")).toList();
    return phrases
        .place(dice.pick(data.isEmpty() || dice.oneIn(8) ? declared.cells : data))
        .flatMap(place -> assignment(place, phrases));
  }

  private String otherwise(Phrases phrases) {
    return braced(block(phrases, 1, 0))
        .map(no -> dice.oneIn(4) ? " else if " + phrases.condition(0) + no : " else" + no)
        .orElse("");
  }

  /** Members that write only their own variables cannot clash. */
  private Optional<String> each(Phrases outer) {
    boolean mayClash = dice.oneIn(2, Feature.FAILURES);
    Sort range = mayClash ? declared.range() : dice.pick(declared.families);
    String member = outer.fresh();
    Phrases phrases = outer.with(range);
    List<Declarations.Cell> own =
        declared.cells.stream().filter(cell -> cell.owner().equals(range.text())).toList();
    List<String> body =
        mayClash
            ? block(phrases, 1 + dice.below(2), dice.below(2))
            : Stream.generate(() -> phrases.place(member, dice.pick(own)))
                .limit(1 + dice.below(2))
                .flatMap(place -> place.flatMap(found -> assignment(found, phrases)).stream())
                .toList();
    return braced(body)
        .map(
            text ->
                dice.oneIn(3) ? text : " { if " + phrases.condition(dice.below(2)) + text + " }")
        .map(text -> "each " + member + ": " + range.text() + text);
  }

  private static Optional<String> assignment(Phrases.Term place, Phrases phrases) {
    return phrases.value(place.sort()).map(value -> place.text() + " := " + value);
  }

  private static Optional<String> send(String name, Declarations.Queue queue, Phrases phrases) {
    List<String> message =
        queue.fields().stream().flatMap(field -> phrases.value(field).stream()).toList();
    return Optional.of(name + " ! " + tuple(message))
        .filter(text -> message.size() == queue.fields().size());
  }

  private Phrases receive(
      String name, Declarations.Queue queue, Phrases outer, List<String> block) {
    Phrases phrases = outer;
    List<String> fields = new ArrayList<>();
    for (Sort field : queue.fields()) {
      if (dice.oneIn(2)) {
        fields.add("let " + phrases.fresh());
        phrases = phrases.with(field);
      } else {
        fields.add(
            dice.oneIn(2) ? "_" : outer.value(field).map(value -> "(" + value + ")").orElse("_"));
      }
    }
    block.add(name + " ? " + tuple(fields));
    return phrases;
  }

  private static String tuple(List<String> fields) {
    return fields.size() == 1 ? fields.get(0) : "(" + String.join(", ", fields) + ")";
  }

  private static Optional<String> braced(List<String> block) {
    return block.isEmpty()
        ? Optional.empty()
        : Optional.of(" { " + String.join("; ", block) + " }");
  }
}
