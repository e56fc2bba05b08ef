package dev.frieze.oracle.process;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A random process model, as text. It has the family {@code P[n]}, with {@code n} 3 by default, and
 * perhaps {@code Q[m]} and the single {@code S}. Each has a {@code pc} of {@code {a, b, c}}. At the
 * defaults there are at most 30,000 well-typed states.
 */
public final class GeneratedProcesses {
  private static final Map<String, String> TWINS =
      Map.of("red", "blue", "blue", "red", "succ", "pred", "pred", "succ");
  private static final Pattern TWINNED = Pattern.compile("\\{red, blue}|\\w+");

  private final Dice dice;
  private final Declarations declared;
  private final Phrases outside;
  private final List<String> lines = new ArrayList<>();
  private final Set<String> events = new TreeSet<>();

  private GeneratedProcesses(long seed, Set<Feature> features) {
    dice = new Dice(seed, features);
    declared = new Declarations(dice);
    outside = new Phrases(dice, declared);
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
    boolean varied = dice.allows(Feature.PARAMETERS);
    lines.add("param n: " + (varied ? dice.pick("1..", "2..", "2..", "2..4") : "2..") + " = 3");
    if (declared.owners.contains("Q")) {
      lines.add(
          "param m: "
              + (varied ? dice.pick("2.. = 2", "1.. = 2", "0.. = n - 1", "1..n = 2") : "2.. = 2"));
    }
    if (varied) {
      lines.add(
          "param k: "
              + dice.pick(
                  "0.. = 1", "0.. = 2", "0..n = 1", "0.. = n - 1", "0.. = n / 2", "1.. = n"));
    }
    Map<String, String> sizes =
        Map.of(
            "P", dice.oneIn(8, Feature.PARAMETERS) ? dice.pick("[n + 1]", "[2 * n - 2]") : "[n]",
            "Q", dice.oneIn(3, Feature.PARAMETERS) ? "[n]" : "[m]");
    variables("");
    declared.queues.forEach(this::channel);
    define("");
    for (String owner : declared.owners) {
      lines.add("process " + owner + sizes.getOrDefault(owner, "") + " {");
      variables(owner);
      if (owner.equals("P")) {
        define(owner);
      }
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
                + initial(cell));
      }
    }
  }

  private void define(String owner) {
    if (dice.oneIn(2, Feature.DEFINITIONS)) {
      Sort parameter = declared.range().present();
      Phrases phrases = inside(owner);
      String name = "d" + declared.definitions.size();
      lines.add(
          "define %s(%s: %s) = %s"
              .formatted(
                  name, phrases.fresh(), parameter.text(), phrases.with(parameter).condition(1)));
      declared.definitions.add(new Declarations.Definition(!owner.isEmpty(), name, parameter));
    }
  }

  private Phrases inside(String owner) {
    return declared
        .family(owner)
        .map(id -> outside.with(new Phrases.Term("self", id)))
        .orElse(outside);
  }

  private String initial(Declarations.Cell cell) {
    Sort sort = cell.sort();
    String family = sort.present().text();
    boolean ofMember = declared.family(cell.owner()).isPresent();
    if (sort.isNumber() && dice.oneIn(4, Feature.PARAMETERS)) {
      return dice.pick("n - 2", "4 - n", "n % 2", "k % 2", "3 / n");
    }
    if (sort.present().isId() && dice.oneIn(3, Feature.MEMBERS)) {
      return family
          + (family.equals("P") && dice.oneIn(3, Feature.PARAMETERS) ? "[2]" : "[0]")
          + (sort.isOptional() && dice.oneIn(3) ? " | none" : "");
    }
    if (family.equals(cell.owner()) && dice.oneIn(2)) {
      return dice.oneIn(2, Feature.RINGS) ? "succ(self)" : "self";
    }
    if (ofMember && sort.constants().size() > 1 && dice.oneIn(6, Feature.INDEX_TESTS)) {
      return "if index(self) %s then %s else %s"
          .formatted(
              dice.pick("== 0", "< 2", "% 2 == 1"),
              sort.constants().get(1),
              sort.constants().get(0));
    }
    if (sort.isId() || dice.oneIn(12, Feature.INITIAL_CHOICES)) {
      return "any";
    }
    return sort.constants().size() > 1 && dice.oneIn(10, Feature.INITIAL_CHOICES)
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
    Phrases phrases = inside(owner);
    StringBuilder text = new StringBuilder(dice.oneIn(4, Feature.FAIR_RULES) ? "  fair " : "  ");
    text.append("rule r").append(number);
    List<String> parameters = new ArrayList<>();
    while (parameters.size() < 2 && dice.oneIn(3, Feature.RULE_PARAMETERS)) {
      Sort sort = declared.range();
      parameters.add(phrases.fresh() + ": " + sort.text());
      phrases = phrases.with(sort);
    }
    text.append(parameters.isEmpty() ? "" : "(" + String.join(", ", parameters) + ")");
    List<String> pcs = Sort.PC.constants();
    List<String> guard = new ArrayList<>();
    if (number < 3 || !dice.oneIn(4)) {
      guard.add("pc == " + (number < 3 ? pcs.get(number) : dice.pick(pcs)));
    }
    if (number > 0 && !dice.oneIn(3)) {
      guard.add(phrases.condition(dice.below(3)));
    }
    text.append(guard.isEmpty() ? "" : " when " + String.join(" && ", dice.shuffled(guard)));
    if (dice.oneIn(2, Feature.EVENTS)) {
      String event = dice.pick("ping", "pong");
      events.add(event);
      text.append(" emits ").append(event);
    }
    List<String> body = new Bodies(dice, declared).block(phrases, dice.below(3) + number % 2, 1);
    if (number < 3 || body.isEmpty() || !dice.oneIn(4)) {
      String move = "pc := " + (number < 3 ? pcs.get((number + 1) % 3) : dice.pick(pcs));
      body.add(dice.oneIn(4) ? 0 : body.size(), move);
    }
    String rule = text + " { " + String.join("; ", body) + " }";
    lines.add(rule);
    String twin =
        TWINNED.matcher(rule).replaceAll(word -> TWINS.getOrDefault(word.group(), word.group()));
    if (dice.allows(Feature.TWINS) && !twin.equals(rule)) {
      lines.add(twin.replace("rule r", "rule twin"));
    }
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
      Sort range = declared.range();
      lines.add(
          "fair forall x0: " + range.text() + " | " + outside.with(range).condition(dice.below(2)));
    }
    if (dice.allows(Feature.EVENTS)) {
      protocol();
    }
  }

  /** Most conditions fail somewhere, so an invariant is a disjunction of several. */
  private String invariant() {
    if (dice.oneIn(8)) {
      return "!deadlocked" + (dice.oneIn(2) ? "" : " || " + outside.condition(1));
    }
    boolean ofEach = dice.oneIn(2);
    Phrases phrases = ofEach ? outside.with(Sort.P) : outside;
    return Stream.generate(() -> phrases.condition(dice.below(3)))
        .limit(2 + dice.below(2))
        .collect(joining(" || ", ofEach ? "forall x0: P | " : "", ""));
  }

  private String formula(Phrases phrases, int depth) {
    if (depth == 0) {
      return dice.oneIn(20) ? "deadlocked" : phrases.condition(dice.below(2));
    }
    Sort range = declared.range();
    Supplier<String> inner = () -> formula(phrases, depth - 1);
    String text =
        switch (dice.below(10)) {
          case 0 -> "!" + inner.get();
          case 1, 2 -> inner.get() + dice.pick(" && ", " || ", " -> ") + inner.get();
          case 3, 4 ->
              dice.pick("forall ", "exists ")
                  + phrases.fresh()
                  + ": "
                  + range.text()
                  + " | "
                  + formula(phrases.with(range), depth - dice.below(2));
          case 5 -> dice.pick("A[", "E[") + inner.get() + " U " + inner.get() + "]";
          default -> dice.pick("AG ", "AF ", "AX ", "EG ", "EF ", "EX ") + inner.get();
        };
    return "(" + text + ")";
  }

  private void protocol() {
    if (!dice.oneIn(3)) {
      lines.add("halt when " + outside.condition(1));
    }
    if (!dice.oneIn(5)) {
      lines.add(
          Stream.generate(
                  () ->
                      dice.oneIn(3)
                          ? outside.number()
                          : "(count x0: P | " + outside.with(Sort.P).condition(0) + ")")
              .limit(1 + dice.below(2))
              .collect(joining(", ", "progress ", "")));
    }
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
