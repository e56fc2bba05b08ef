package dev.frieze.symmetry.processes;

import static dev.frieze.oracle.Brute.BUDGET;
import static dev.frieze.symmetry.words.ProcessWordsTest.instance;
import static org.assertj.core.api.Assertions.assertThat;

import dev.frieze.language.Models;
import dev.frieze.model.Budget;
import dev.frieze.model.Exhausted;
import dev.frieze.model.Permutation;
import dev.frieze.model.SourceRange;
import dev.frieze.model.process.Expr;
import dev.frieze.model.process.Instance;
import dev.frieze.model.process.Interpreter;
import dev.frieze.model.process.Irregular;
import dev.frieze.model.process.Points;
import dev.frieze.model.process.ProcessSymmetry;
import dev.frieze.model.process.State;
import dev.frieze.model.process.StateInvariant;
import dev.frieze.oracle.process.AllStates;
import dev.frieze.oracle.process.Feature;
import dev.frieze.oracle.process.GeneratedProcesses;
import dev.frieze.oracle.process.Orbits;
import dev.frieze.symmetry.words.Coverage;
import dev.frieze.symmetry.words.ProcessWords;
import dev.frieze.symmetry.words.ProcessWordsTest;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProcessVerifierTest {
  private static final List<String> PATTERNS =
      List.of(
          "full of P",
          "rotation of P",
          "rotation of P per action",
          "reflection of P",
          "swap of P",
          "full fixing 1 of P",
          "full fixing 2 of P",
          "rotation by 2 of P",
          "reflection then rotation of P");
  private static final int STATES = 1_000;
  private static final Budget SMALL = BUDGET.withMemory(8L << 20);
  private static final Unrolling NO_ANSWER =
      new Unrolling() {
        @Override
        public boolean keepsSteps(
            Points points, Permutation renaming, boolean perRule, Budget budget) {
          return false;
        }

        @Override
        public boolean keeps(Points points, Permutation renaming, Expr condition, Budget budget) {
          return false;
        }
      };

  @Property(tries = 20, seed = "1", shrinking = ShrinkingMode.OFF)
  void verdictsAgreeWithBruteForceAtEverySmallSize(@ForAll long seed) {
    Random random = new Random(seed);
    Set<Feature> features = Feature.allBut(Feature.PROPERTIES, Feature.EVENTS);
    features.removeIf(feature -> feature != Feature.INVARIANTS && random.nextInt(3) == 0);
    String text = GeneratedProcesses.text(seed, features);
    Instance instance = instance(text, Map.of("n", 2L + random.nextInt(2)));
    List<String> patterns = new ArrayList<>(List.of(PATTERNS.get(random.nextInt(PATTERNS.size()))));
    if (text.contains("{red")) {
      patterns.add("rename(red -> blue, blue -> red)");
    }
    if (text.contains("Q[m]")) {
      patterns.add(random.nextBoolean() ? "swap of Q" : "rotation of P, Q");
    }
    for (String pattern : patterns) {
      ProcessSymmetry claim = claim(pattern, instance);
      agree(claim, instance, verifier(instance), pattern + " on " + text);
      agree(claim, instance, withoutWords(instance), pattern + " without words on " + text);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      textBlock =
          """
          full                   # rule r when next != none && next != self { next.next := self }
          full fixing 2          # rule r when index(self) >= 2 && P[1].up { P[0].next := self }
          full fixing 2          # rule r when index(self) < k { up := true }
          full                   # rule r(q: P) when index(q) != index(self) { next := P[index(q)] }
          rotation               # rule r { next := succ(self); pred(self).up := true }
          rotation               # rule r { next := P[(index(self) + n - 2) % n] }
          full by 2              # rule r when index(self) % 2 == 0 { next := self }
          reflection             # rule l { next := pred(self) } rule r { next := succ(self) }
          reflection per action  # rule r when pred(self).up && succ(self).up { next := self }
          rename(l -> r, r -> l) # rule a when side == l { side := r } rule b when r == side { side := l }
          reflection then rename(l -> r, r -> l) # rule a when side == l { next := pred(self) } rule b when side == r { next := succ(self) }
          """)
  void theTextProvesModelsThatHaveNoWords(String pattern, String rules) {
    Instance instance = pointers(rules);
    ProcessSymmetry claim = claim(pattern, instance);
    assertThat(verifier(instance).decide(claim, BUDGET))
        .isInstanceOfSatisfying(
            Finding.Proved.class,
            proved -> {
              assertThat(proved.method()).isEqualTo(Finding.Method.TEXT);
              assertThat(proved.coverage().describe())
                  .isEqualTo(rules.contains("< k") ? "for all n, with k=2" : "for all sizes");
            });
    Instance four = instance.with("n", 4).orElseThrow();
    assertThat(holds(claim, four, new WellTyped(four).random().limit(500).toList())).isTrue();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      textBlock =
          """
          full                   # 3 # succ(self)       # rule r { up := !up; next := succ(self) }
          reflection             # 3 # succ(self)       # rule r { next := succ(self) }
          reflection per action  # 3 # pred(self)       # rule l { next := pred(self) } rule r { next := succ(self) }
          full fixing 1          # 3 # index(self) <= 1 # rule r when index(self) > 0 && index(self) <= 1 { up := true }
          full fixing 1          # 3 # P[1]             # rule r when P[0].up && !P[1].up { next := self }
          full                   # 5 # index(q) < 4     # rule r when forall q: P | index(q) < 4 || q.up { next := self }
          swap                   # 2 # index(self) < index(q) # rule r(q: P) when index(self) < index(q) { next := q }
          full by 2              # 4 # index(self) % 3  # rule r when index(self) % 3 == 0 { next := self }
          rotation               # 3 # P[(index(self) + 1) % 2] # rule r { next := P[(index(self) + 1) % 2] }
          rename(l -> r, r -> l) # 2 # l                # rule a when side == l { up := true }
          """)
  void aWrongClaimGetsItsLeastSizeAndItsCulprit(
      String pattern, int size, String culprit, String rules) {
    Instance instance = pointers(rules);
    ProcessSymmetry claim = claim(pattern, instance);
    ProcessVerifier verifier = verifier(instance);
    Breach breach = ((Finding.Refuted) verifier.decide(claim, BUDGET)).breach();
    SourceRange range = verifier.blame(claim, breach).orElseThrow().expression().range();

    assertThat(breach.instance().parameters()).containsEntry("n", (long) size);
    assertThat(pointersText(rules).substring(range.offset(), range.end())).isEqualTo(culprit);
  }

  @Test
  void operandsThatCanFailDoNotCommute() {
    Instance instance =
        pointers("rule r when !(succ(self).next.up && pred(self).next.up) { up := true }");
    assertThat(verifier(instance).decide(claim("reflection", instance), BUDGET))
        .isInstanceOf(Finding.Refuted.class);
  }

  @ParameterizedTest
  @CsvSource({"true, true", "index(self) > 0, false"})
  void aSymmetryOfTheStepsNeedNotKeepTheFailures(String guard, boolean kept) {
    Instance instance =
        instance(
            "system S { param n: 2.. = 3 process P[n] { var up: bool = false rule r when index(self) < n { up := true }"
                + " rule bad when up && "
                + guard
                + " { assert false } } }",
            Map.of());
    ProcessSymmetry claim = claim("full", instance);

    assertThat(verifier(instance).decide(claim, BUDGET)).isInstanceOf(Finding.Proved.class);
    assertThat(verifier(instance).keepsStepsAndFailures(claim, BUDGET)).isEqualTo(kept);
  }

  @ParameterizedTest
  @CsvSource({"40, true", "41, false"})
  void sizesPastALargeUpperBoundDoNotCount(int most, boolean holds) {
    Instance instance =
        instance(
            "system S { param n: 2.."
                + most
                + " = 3 process P[n] { var up: bool = false rule r when index(self) < 40 { up := true } } }",
            Map.of());

    assertThat(verifier(instance).decide(claim("rotation", instance), BUDGET))
        .isInstanceOf(holds ? Finding.Proved.class : Finding.Refuted.class);
  }

  @Test
  void aRenamingMustPermuteEachEnumeration() {
    Instance instance = pointers("rule r { up := true }");
    assertThat(verifier(instance).decide(claim("rename(l -> r)", instance), BUDGET))
        .isInstanceOf(Finding.IllTyped.class);
  }

  @Property(tries = 20, seed = "1")
  void allWellTypedStatesAreListed(@ForAll long seed) {
    Instance instance = instance(GeneratedProcesses.text(seed, Feature.allBut()), Map.of("n", 2L));
    Set<State> all = Set.copyOf(AllStates.wellTyped(instance));
    WellTyped states = new WellTyped(instance);

    assertThat(states.count()).isEqualTo(all.size());
    assertThat(states.all().collect(Collectors.toSet())).isEqualTo(all);
    assertThat(states.random().limit(200)).allMatch(all::contains);
  }

  private static void agree(
      ProcessSymmetry claim, Instance instance, ProcessVerifier verifier, String what) {
    // Only a model with many states may be left open, or run out of time.
    boolean small = new WellTyped(instance).count() <= STATES;
    Budget budget = small ? SMALL : SMALL.within(Duration.ofSeconds(1));
    Finding finding =
        Exhausted.aside(() -> Optional.of(verifier.decide(claim, budget)))
            .orElseGet(Finding.Open::new);
    assertThat(small && finding instanceof Finding.Open).as(what).isFalse();
    if (finding instanceof Finding.Refuted refuted) {
      Breach breach = refuted.breach();
      assertThat(holds(claim, breach.instance(), List.of(breach.source()))).as(what).isFalse();
      assertThat(verifier.blame(claim, breach)).as(what).isPresent();
    }
    for (long n = 2; n <= 5; n++) {
      Instance size = instance.with("n", n).orElseThrow();
      if (new WellTyped(size).count() > STATES) {
        break;
      }
      List<State> states = AllStates.wellTyped(size);
      if (finding instanceof Finding.Proved proved && proved.coverage().contains(size)) {
        assertThat(holds(claim, size, states)).as(what).isTrue();
      } else if (finding instanceof Finding.Refuted refuted
          && refuted.smallest()
          && claim.name().contains("of P")
          && n < refuted.breach().instance().parameters().get("n")) {
        assertThat(holds(claim, size, states)).as(what).isTrue();
      }
      if (finding instanceof Finding.Proved proved && proved.coverage().contains(size)) {
        agreeOnPreservation(claim, proved.coverage(), size, verifier, what);
      }
    }
  }

  private static void agreeOnPreservation(
      ProcessSymmetry claim,
      Coverage coverage,
      Instance size,
      ProcessVerifier verifier,
      String what) {
    Map<Optional<StateInvariant>, Predicate<State>> subjects = new HashMap<>();
    subjects.put(Optional.empty(), size::isInitial);
    for (StateInvariant invariant : size.system().claims(StateInvariant.class)) {
      subjects.put(
          Optional.of(invariant),
          state -> ProcessWordsTest.holds(new Interpreter(size), invariant, state));
    }
    Points points = new Points(size);
    subjects.forEach(
        (subject, member) -> {
          if (verifier.preserves(claim, coverage, subject, BUDGET).orElse(false)) {
            for (Permutation renaming : Renamings.of(claim, points).orElseThrow()) {
              assertThat(AllStates.wellTyped(size))
                  .as(what)
                  .allMatch(
                      state -> member.test(state) == member.test(points.rename(renaming, state)));
            }
          }
        });
  }

  private static boolean holds(ProcessSymmetry claim, Instance instance, List<State> states) {
    Points points = new Points(instance);
    return Renamings.of(claim, points).orElseThrow().stream()
        .allMatch(
            renaming -> new Orbits(points).mapsStepsToSteps(renaming, states, claim.perAction()));
  }

  private static String pointersText(String rules) {
    return "system S { param n: 2.. = 3 param k: 0.. = 2 process P[n] { var up: bool = false"
        + " var next: P? = none var side: {l, r} = l "
        + rules
        + " } }";
  }

  private static Instance pointers(String rules) {
    return instance(pointersText(rules), Map.of());
  }

  private static ProcessSymmetry claim(String pattern, Instance instance) {
    return (ProcessSymmetry) Models.claim(pattern, instance.system(), BUDGET);
  }

  private static ProcessVerifier verifier(Instance instance) {
    return new ProcessVerifier(
        instance, budget -> Irregular.orEmpty(() -> ProcessWords.of(instance, budget)), NO_ANSWER);
  }

  private static ProcessVerifier withoutWords(Instance instance) {
    return new ProcessVerifier(instance, budget -> Optional.empty(), NO_ANSWER);
  }
}
