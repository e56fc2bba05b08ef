package dev.frieze.oracle.process;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * A random process model, as text. It has the family {@code P[n]}, with {@code n} from 2 and 3 by
 * default, and perhaps {@code Q[m]} and the single {@code S}. Each has a {@code pc} of {@code {a,
 * b, c}}. At the defaults there are at most 30,000 well-typed states.
 */
public final class GeneratedProcesses {
  private final Dice dice;
  private final Declarations declared;
  private final Phrases outside;
  private final List<String> lines = new ArrayList<>();
  private final Set<String> events = new TreeSet<>();

  private GeneratedProcesses(long seed, Set<Feature> features) {
    dice = new Dice(seed, features);
    declared = new Declarations(dice);
    outside = new Phrases(dice, declared, List.of());
  }

  /** A model that uses some of the features, and ends with more lines, such as a symmetry. */
  public static String text(long seed, Set<Feature> features, String... more) {
    GeneratedProcesses model = new GeneratedProcesses(seed, features);
    model.system();
    model.claims();
    model.lines.addAll(List.of(more));
    return "system Generated {\n  " + String.join("\n  ", model.lines) + "\n}\n";
  }

  private void system() {
    lines.add("param n: 2.. = 3");
    if (declared.owners.contains("Q")) {
      lines.add("param m: 2.. = 2");
    }
    variables("");
    declared.queues.forEach(this::channel);
    for (String owner : declared.owners) {
      lines.add("process " + owner + Map.of("P", "[n]", "Q", "[m]").getOrDefault(owner, "") + " {");
      variables(owner);
      int rules = 3 + dice.below(owner.equals("P") ? 4 : 2);
      for (int number = 0; number < rules; number++) {
        rule(owner, number);
      }
      lines.add("}");
    }
  }

  private void variables(String owner) {
    for (Declarations.Cell cell : declared.cells) {
      if (cell.owner().equals(owner)) {
        lines.add(
            (owner.isEmpty() ? "var " : "  var ")
                + cell.name()
                + ": "
                + cell.indices().stream()
                    .map(at -> "array [" + at.text() + "] of ")
                    .collect(joining())
                + cell.sort().text()
                + " = "
                + initial(cell.sort()));
      }
    }
  }

  private String initial(Sort sort) {
    if (sort.isId() || dice.oneIn(12, Feature.INITIAL_CHOICES)) {
      return "any";
    }
    return !sort.isOptional() && dice.oneIn(10, Feature.INITIAL_CHOICES)
        ? sort.constants().get(0) + " | " + sort.constants().get(1)
        : sort.constants().get(0);
  }

  private void channel(Declarations.Queue queue) {
    String fields = queue.fields().stream().map(Sort::text).collect(joining(", "));
    lines.add(
        "channel "
            + queue.name()
            + queue.indices().stream().map(at -> "[" + at.text() + "]").collect(joining())
            + ": "
            + (queue.fields().size() > 1 ? "(" + fields + ")" : fields)
            + " capacity "
            + queue.capacity());
  }

  /** The first three rules take {@code pc} round, so that few models are stuck from the start. */
  private void rule(String owner, int number) {
    Phrases phrases =
        declared
            .family(owner)
            .map(id -> outside.with(new Phrases.Term("self", id)))
            .orElse(outside);
    StringBuilder text = new StringBuilder(dice.oneIn(4, Feature.FAIR_RULES) ? "  fair " : "  ");
    text.append("rule r").append(number);
    if (dice.oneIn(owner.equals("P") ? 3 : 2, Feature.RULE_PARAMETERS)) {
      Sort sort = dice.oneIn(3) ? declared.data() : dice.pick(declared.families);
      text.append('(').append(phrases.fresh()).append(": ").append(sort.text()).append(')');
      phrases = phrases.with(sort);
    }
    List<String> pcs = Sort.PC.constants();
    text.append(" when pc == ").append(number < 3 ? pcs.get(number) : dice.pick(pcs));
    if (number > 0 && !dice.oneIn(3)) {
      text.append(" && ").append(phrases.condition(dice.below(3)));
    }
    if (dice.oneIn(2, Feature.EVENTS)) {
      String event = dice.pick("ping", "pong");
      events.add(event);
      text.append(" emits ").append(event);
    }
    List<String> body = new Bodies(dice, declared).block(phrases, dice.below(3) + number % 2, 1);
    body.add("pc := " + (number < 3 ? pcs.get((number + 1) % 3) : dice.pick(pcs)));
    lines.add(text + " { " + String.join("; ", body) + " }");
  }

  private void claims() {
    for (int i = 0; i < 2 && dice.allows(Feature.INVARIANTS); i++) {
      lines.add("invariant inv" + i + " = " + invariant());
    }
    for (int i = 0; i < 3 && dice.allows(Feature.PROPERTIES); i++) {
      lines.add("property prop" + i + " = " + formula(outside, 2 + dice.below(2)));
    }
    if (dice.oneIn(3, Feature.FAIRNESS)) {
      lines.add("fair " + outside.condition(1));
    }
    if (dice.oneIn(3, Feature.FAIRNESS)) {
      lines.add("fair forall x0: P | " + outside.with(Sort.P).condition(dice.below(2)));
    }
    if (dice.allows(Feature.EVENTS)) {
      protocol();
    }
  }

  /** Most conditions fail somewhere, so an invariant is a disjunction of several. */
  private String invariant() {
    if (dice.oneIn(8)) {
      return "!deadlocked";
    }
    boolean ofEach = dice.oneIn(2);
    Phrases phrases = ofEach ? outside.with(Sort.P) : outside;
    return Stream.generate(() -> phrases.condition(dice.below(3)))
        .limit(2 + dice.below(2))
        .collect(joining(" || ", ofEach ? "forall x0: P | " : "", ""));
  }

  private String formula(Phrases phrases, int depth) {
    if (depth == 0) {
      return phrases.condition(dice.below(2));
    }
    Supplier<String> inner = () -> formula(phrases, depth - 1);
    String text =
        switch (dice.below(10)) {
          case 0 -> "!" + inner.get();
          case 1, 2 -> inner.get() + dice.pick(" && ", " || ", " -> ") + inner.get();
          case 3, 4 ->
              dice.pick("forall ", "exists ")
                  + phrases.fresh()
                  + ": P | "
                  + formula(phrases.with(Sort.P), depth - dice.below(2));
          case 5 -> dice.pick("A[", "E[") + inner.get() + " U " + inner.get() + "]";
          default -> dice.pick("AG ", "AF ", "AX ", "EG ", "EF ", "EX ") + inner.get();
        };
    return "(" + text + ")";
  }

  private void protocol() {
    if (!dice.oneIn(3)) {
      lines.add("halt when " + outside.condition(1));
    }
    lines.add(
        Stream.generate(() -> "(count x0: P | " + outside.with(Sort.P).condition(0) + ")")
            .limit(1 + dice.below(2))
            .collect(joining(", ", "progress ", "")));
    if (!events.isEmpty()) {
      List<String> emitted = List.copyOf(events);
      String any = "(" + String.join(" | ", emitted) + ")";
      String one = dice.pick(emitted);
      String other = dice.pick(emitted);
      lines.add(
          "service "
              + dice.pick(
                  any + "*",
                  any + "*",
                  "(" + one + " " + any + "*)?",
                  "(" + one + " " + other + ")*",
                  one + "* " + other + "?"));
    }
  }
}
