package dev.frieze.explore.adaptive;

import java.util.List;
import java.util.Random;

/**
 * A random model whose few index tests are of the kinds that real protocols have: priorities, ranks
 * and a distinguished member, on processes that point at each other and wait in a queue.
 */
final class AlmostSymmetric {
  private final Random random;

  private AlmostSymmetric(long seed) {
    random = new Random(seed);
  }

  static String text(long seed) {
    return new AlmostSymmetric(seed).text();
  }

  private String text() {
    StringBuilder rules = new StringBuilder();
    String ids = pick("", "", "owner", "friend", "line");
    for (int rule = 0; rule < 4 + random.nextInt(2); rule++) {
      boolean asymmetric = rule >= 3 || random.nextInt(4) == 0;
      rules.append(
          "rule r%d(q: P) when pc == %s && %s { %s pc := %s }\n"
              .formatted(
                  rule,
                  rule < 3 ? List.of("a", "b", "c").get(rule) : pc(),
                  asymmetric ? test(ids) : pick("true", "true", "q != self && q.pc == " + pc()),
                  effect(ids),
                  rule < 2 ? List.of("b", "c").get(rule) : pick("a", "a", "d")));
    }
    return """
        system Almost {
          param n: 3.. = 4
          var owner: P? = %s
          channel line: P capacity 2
          process P[n] { var pc: {a, b, c, d} = a  var friend: P? = none
          %s }
          invariant one = forall p: P | p.pc != d || %s
          invariant two = %s
        }
        """
        .formatted(
            pick("none", "none", "none", "P[1]"),
            rules,
            pick("index(p) >= 1", "index(p) != 2", "owner != P[0]", "succ(p).pc != c"),
            pick(
                "!deadlocked || P[0].pc == d",
                "(count p: P | index(p) < 2 && p.pc == c) < 2",
                "forall p: P | forall r: P | p.pc != c || r.pc != d || index(p) < index(r)"));
  }

  private String test(String ids) {
    String ofIds =
        switch (ids) {
          case "owner" -> "(owner == none || index(owner) < index(self))";
          case "friend" -> "friend != none && index(friend) % 2 == 0";
          case "line" -> "head(line) != P[0]";
          default -> "index(q) > index(self) && q.pc == " + pc();
        };
    return pick(
        ofIds,
        "index(self) < " + (1 + random.nextInt(3)),
        "index(self) % 2 == 1",
        "P[1].pc == " + pc(),
        "(forall w: P | index(w) " + pick("<=", ">=") + " index(self) || w.pc != " + pc() + ")",
        "(count w: P | index(w) < 2 && w.pc == " + pc() + ") == 1");
  }

  private String effect(String ids) {
    return switch (ids) {
      case "owner" ->
          pick("", "owner := self;", "owner := none;", "if index(q) < 2 { owner := q };");
      case "friend" -> pick("", "", "if q.pc == c { friend := q };", "friend := none;");
      case "line" -> pick("", "line ! self;", "line ? self;", "line ? _;");
      default -> pick("", "", "", "each w: P { if index(w) > index(self) { w.pc := a } };");
    };
  }

  private String pc() {
    return pick("a", "b", "c", "d");
  }

  private String pick(String... choices) {
    return choices[random.nextInt(choices.length)];
  }
}
