package dev.frieze.channels;

import static dev.frieze.oracle.Brute.BUDGET;
import static org.assertj.core.api.Assertions.assertThat;

import dev.frieze.analysis.search.GroupChoice;
import dev.frieze.model.ExploreOptions.Reduction;
import dev.frieze.model.process.Expr;
import dev.frieze.model.process.Instance;
import dev.frieze.model.process.StateInvariant;
import dev.frieze.symmetry.groups.PermutationGroup;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The groups of small models whose symmetries are known. */
class GroupChoiceTest {
  static final String SERVERS =
      """
      system Servers {
        param n: 2.. = %d
        channel ask[Client]: bool capacity 1
        process Server[n] {
          var busy: bool = false
          rule serve(c: Client) when index(c) / 2 == index(self) { ask[c] ? _; busy := !busy }
        }
        process Client[2 * n] { rule call { ask[self] ! true } }
      }
      """;

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      textBlock =
          """
          rule a { x := !x }                                                    # 720 # full on P
          rule a when index(self) < 2 { x := !x }                               #  48 # full on P[0, 1] × full on P[2..5]
          rule a when index(self) < 6 { x := !x }                               # 720 # full on P
          rule a when index(self) % 2 == 0 { x := !x }                          #  36 # full on P[0, 2, 4] × full on P[1, 3, 5]
          rule a when index(self) < 2 { x := !x } rule b when 1 < index(self) { x := !x } # 720 # full on P
          rule a { succ(self).x := true }                                       # 720 # full on P
          rule a when succ(self).x { x := !x }                                  #   6 # rotation of P
          rule a when P[(index(self) + 1) % 6].x { x := !x }                    #   6 # rotation of P
          rule a when succ(self).x || pred(self).x { x := !x }                  #  12 # dihedral on P
          rule a when x { succ(self).x := true; pred(self).x := true }          #  12 # dihedral on P
          rule l when x { pred(self).x := true } rule r when x { succ(self).x := true } # 12 # dihedral on P
          rule a when P[0].x { x := !x }                                        # 120 # full on P[1..5]
          rule a(q: P) when index(q) / 2 == index(self) / 2 && q.x { x := !x }  #  48 # wreath product on P
          rule a when forall q: P | index(q) <= index(self) || !q.x { x := true } # 1 # trivial
          """)
  void findsTheGroupOfTheRules(String rules, long order, String name) {
    GroupChoice choice = choose(model(rules, ""), Reduction.GROUP, false);
    assertThat(choice.name()).isEqualTo(name);
    assertThat(choice.order()).isEqualTo(order);
  }

  @Test
  void rulesMayNotSwapWhereEachMustMapToItself() {
    String rules = "rule l when x { pred(self).x := true } rule r when x { succ(self).x := true }";
    assertThat(choose(model(rules, ""), Reduction.AUTO, true).name()).isEqualTo("rotation of P");
  }

  @Test
  void twinsNeedNotMoveAlikeWhereOnlyTheStepsAreSymmetric() {
    assertThat(choose(model("rule a { x := true }", ""), Reduction.AUTO, false).mirrorsMoves())
        .isTrue();
    assertThat(
            choose(model("rule a { succ(self).x := true }", ""), Reduction.AUTO, false)
                .mirrorsMoves())
        .isFalse();
  }

  @Test
  void serversMoveWithTheirClients() {
    assertThat(choose(SERVERS.formatted(3), Reduction.GROUP, false).order()).isEqualTo(48);
    GroupChoice large = choose(SERVERS.formatted(150), Reduction.GROUP, false);
    assertThat(large.name()).isEqualTo("wreath product on Server and Client");
    assertThat(large.order()).isEqualTo(PermutationGroup.factorial(150).shiftLeft(150));
  }

  @Test
  void aDeclaredSymmetryIsAllThatGroupUses() {
    String text = model("rule a { x := !x }", "symmetry rotation");
    assertThat(choose(text, Reduction.GROUP, false).name()).isEqualTo("rotation of P");
    assertThat(choose(text, Reduction.AUTO, false).name()).isEqualTo("full on P");
    assertThat(choose(text, Reduction.NONE, false).isTrivial()).isTrue();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      textBlock =
          """
          when index(self) < 2      # symmetry full                                 #  48 # index(self) < 2
          when index(self) % 2 == 0 # symmetry rotation                             #   3 # index(self) % 2 == 0
          when succ(self).x         # symmetry full                                 #   6 # succ(self)
          when true                 # symmetry rotation invariant i = !P[0].x       #   1 # P[0]
          when true                 # symmetry full var first: P = P[5]             # 120 # P[5]
          when true                 # symmetry full fair P[1].x property p = AG true # 120 # P[1]
          """)
  void aWrongClaimIsCutDownWithANote(String guard, String more, long order, String culprit) {
    String text = model("rule a " + guard + " { x := !x }", more);
    GroupChoice choice = choose(text, Reduction.GROUP, false);
    assertThat(choice.order()).isEqualTo(order);
    assertThat(choice.notes())
        .map(note -> Instances.excerpt(text, note.range()))
        .containsExactly(culprit);
  }

  @Test
  void renamingsThatChangeNoStateAreLeftOut() {
    String text = model("rule a { x := !x }", "process Idle[3] { rule wait { } }");
    assertThat(choose(text, Reduction.AUTO, false).name()).isEqualTo("full on P");
  }

  @Test
  void aClaimThatOnlyTheWordsProveIsUsed() {
    String rules = "rule a { x := true } rule b when index(self) == 0 && !x { x := !x }";
    String text = model(rules, "param n: 2.. = 6 symmetry full").replace("P[6]", "P[n]");
    GroupChoice choice = choose(text, Reduction.GROUP, false);
    assertThat(choice.name()).isEqualTo("full on P");
    assertThat(choice.mirrorsMoves()).isFalse();
  }

  @Test
  void autoRenamesLiterals() {
    String text =
        model("rule r { c := red } rule g { c := green }", "var c: {off, red, green} = off");
    assertThat(choose(text, Reduction.AUTO, false).name())
        .isEqualTo("full on P × full on {red, green}");
    assertThat(choose(text, Reduction.GROUP, false).name()).isEqualTo("full on P");
  }

  private static String model(String rules, String more) {
    return "system M { process P[6] { var x: bool = false " + rules + " } " + more + " }";
  }

  private static GroupChoice choose(String text, Reduction reduction, boolean perRule) {
    Instance instance = Instances.of(text);
    List<Expr> observed =
        instance.system().claims(StateInvariant.class).stream()
            .map(StateInvariant::condition)
            .toList();
    return GroupChoice.of(instance, observed, perRule, reduction, BUDGET);
  }
}
