package dev.frieze.benchmarks;

import static java.util.stream.Collectors.joining;

import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** A kind of model that grows in one direction, while its states stay few. All its claims hold. */
enum Shape {
  LETTERS("letters", 6, 64),
  ACTION("states in an action", 100, 1000),
  ACTIONS("actions", 50, 500),
  RULES("rules", 50, 500),
  QUEUE("places in a queue", 100, 1000),
  FAMILIES("families", 5, 50),
  PROCESSES("processes", 20, 200),
  VARIABLES("variables", 50, 500),
  CLAIMS("claims", 20, 200);

  final String unit;
  final int usual;
  final int large;

  Shape(String unit, int usual, int large) {
    this.unit = unit;
    this.usual = usual;
    this.large = large;
  }

  boolean isWords() {
    return compareTo(ACTIONS) <= 0;
  }

  String text(int size) {
    String members =
        switch (this) {
          case LETTERS -> letters(size);
          case ACTION -> action(size);
          case ACTIONS -> actions(size);
          case RULES -> rules(size);
          case QUEUE -> queue(size);
          case FAMILIES -> families(size);
          case PROCESSES ->
              lock(size) + "invariant alone = (count p: P | p.inside) <= 1\n" + SERVED;
          case VARIABLES -> variables(size);
          case CLAIMS -> claims(size);
        };
    return "system Grown {\n" + members + "}\n";
  }

  private static final String SERVED = "property served = forall p: P | AG EF p.inside\n";

  private static final String ONE_TOKEN =
      """
      initial idle* t0 idle*
      invariant one = idle* [^idle] idle*
      symmetry rotation
      """;

  /** A token on a ring changes its colour as it moves. */
  private static String letters(int letters) {
    int colours = letters - 1;
    return colours(colours)
        + each(colours, i -> pass("pass" + i, i, (i + 1) % colours), "")
        + ONE_TOKEN;
  }

  /** The same, with many ways to change it. */
  private static String actions(int actions) {
    return colours(30)
        + each(actions, i -> pass("pass" + i, i % 30, (i + 1 + i / 30) % 30), "")
        + ONE_TOKEN;
  }

  /** The token changes its colour only on a ring whose length is a multiple of some number. */
  private static String action(int states) {
    int period = states / 2;
    IntFunction<String> edges =
        i ->
            "a%d -> a%2$d : any\nb%1$d -> b%2$d : any\na%1$d -> b%2$d : t0/t1\n"
                .formatted(i, (i + 1) % period);
    return colours(2)
        + pass("pass", 0, 0)
        + "action paint {\nstart a0\naccept b0\n"
        + each(period, edges, "")
        + "}\n"
        + ONE_TOKEN;
  }

  private static String colours(int colours) {
    return "letters idle, " + each(colours, i -> "t" + i, ", ") + "\n";
  }

  private static String pass(String name, int from, int to) {
    return "action %s = any* t%d/idle idle/t%d any* | idle/t%3$d any* t%2$d/idle\n"
        .formatted(name, from, to);
  }

  /** The holder of a lock takes many steps. */
  private static String rules(int rules) {
    IntFunction<String> step =
        i -> "rule step%d when pc == s%1$d { pc := s%d }\n".formatted(i + 1, i + 2);
    return """
    param n: 2.. = 4
    var owner: P? = none
    process P[n] {
    var pc: {%s} = s0
    rule enter when pc == s0 && owner == none emits enter { owner := self; pc := s1 }
    %srule leave when pc == s%d emits leave { owner := none; pc := s0 }
    }
    invariant alone = (count p: P | p.pc != s0) <= 1
    property served = forall p: P | AG EF p.pc == s1
    service (enter leave)* enter?
    symmetry full
    """
        .formatted(each(rules, i -> "s" + i, ", "), each(rules - 2, step, ""), rules - 1);
  }

  /** Numbered items pass from one process to any of several. */
  private static String queue(int places) {
    return """
    param n: 2.. = 3
    channel link: 0..7 capacity %d
    var due: 0..7 = 0
    process Source {
    var next: 0..7 = 0
    rule produce { link ! next; next := (next + 1) %% 8 }
    }
    process P[n] {
    var busy: bool = false
    rule take when !busy emits take { link ? (due); due := (due + 1) %% 8; busy := true }
    rule rest when busy { busy := false }
    }
    invariant inOrder = len(link) == 0 || head(link) == due
    property drains = AG EF len(link) == 0
    service take*
    symmetry full of P
    """
        .formatted(places);
  }

  /** The families take turns, and one member of each works. */
  private static String families(int families) {
    IntFunction<String> family =
        i ->
            """
            process F%d[n] {
            var inside: bool = false
            rule enter when turn == %1$d && free emits enter { free := false; inside := true }
            rule leave when inside emits leave { free := true; inside := false; turn := %d }
            }
            """
                .formatted(i, (i + 1) % families);
    return """
    param n: 2.. = 3
    var turn: 0..%d = 0
    var free: bool = true
    %sinvariant alone = forall p: F0 | p.inside -> turn == 0 && !free
    property served = forall p: F0 | AG EF p.inside
    service (enter leave)* enter?
    symmetry full of F0
    """
        .formatted(families - 1, each(families, family, ""));
  }

  /** The holder of a lock raises its flags in turn, and lowers them all. */
  private static String variables(int variables) {
    IntFunction<String> raise =
        i -> "rule raise%d when f%d && !f%1$d { f%1$d := true }\n".formatted(i + 1, i);
    return """
    param n: 2.. = 4
    var owner: P? = none
    process P[n] {
    %srule enter when owner == none emits enter { owner := self; f0 := true }
    %srule leave when f%d emits leave { owner := none; %s }
    }
    invariant alone = (count p: P | p.f0) <= 1
    property served = forall p: P | AG EF p.f0
    service (enter leave)* enter?
    symmetry full
    """
        .formatted(
            each(variables, i -> "var f" + i + ": bool = false\n", ""),
            each(variables - 1, raise, ""),
            variables - 1,
            each(variables, i -> "f" + i + " := false", "; "));
  }

  private static String claims(int claims) {
    IntFunction<String> pair =
        i ->
            """
            invariant few%d = (count p: P | p.inside) <= %d
            property served%1$d = forall p: P | AG (uses == %d -> EF p.inside)
            """
                .formatted(i, 1 + i % 3, i % 10);
    return lock(6) + each(claims / 2, pair, "");
  }

  private static String lock(int processes) {
    return """
    param n: 2.. = %d
    var owner: P? = none
    var uses: 0..9 = 0
    process P[n] {
    var asking: bool = false
    var inside: bool = false
    rule ask when !asking { asking := true }
    rule enter when asking && owner == none emits enter { owner := self; inside := true }
    rule leave when inside emits leave {
    owner := none; inside := false; asking := false; uses := (uses + 1) %% 10
    }
    }
    service (enter leave)* enter?
    symmetry full
    """
        .formatted(processes);
  }

  private static String each(int count, IntFunction<String> part, String between) {
    return IntStream.range(0, count).mapToObj(part).collect(joining(between));
  }
}
