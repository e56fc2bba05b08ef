package dev.frieze.ide.review;

import static org.assertj.core.api.Assertions.assertThat;

import dev.frieze.ide.text.Edit;
import dev.frieze.language.Models;
import dev.frieze.language.text.Source;
import dev.frieze.model.Budget;
import dev.frieze.model.SourceRange;
import dev.frieze.oracle.Brute;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ReviewTest {
  private static final String RING =
      """
      system Ring {
        letters idle, token
        action pass = any* token/idle idle/token any* | idle/token any* token/idle
        %s
      } // }
      """;

  private static final String MUTEX =
      """
      system Mutex {
        param n: 2.. = 3
        var owner: Client? = none
        process Client[n] {
          var pc: {idle, critical} = idle
          rule enter when owner == none%s { pc := critical; owner := self }
          rule leave when pc == critical { pc := idle; owner := none }
        }
        %s
      }
      """;

  @Test
  void aWrongClaimMarksItsActionAndCanBeWeakened() {
    String text = RING.formatted("symmetry full");
    assertThat(marks(text)).containsExactly("ERROR full", "CULPRIT pass");
    assertThat(fixed(text, "Change to 'rotation', which holds"))
        .isEqualTo(RING.formatted("symmetry rotation"));
  }

  @Test
  void aWrongClaimOnProcessesMarksItsExpressionAndCanBeWeakened() {
    String text = MUTEX.formatted(" && index(self) > 0", "symmetry full");
    assertThat(marks(text)).hasSize(2).startsWith("ERROR full");
    assertThat(marks(text).get(1)).startsWith("CULPRIT").contains("index(self)");
    assertThat(marks(fixed(text, "Change to 'full fixing 1', which holds"))).isEmpty();
  }

  @Test
  void everyClaimGetsItsVerdictAndScope() {
    String claims =
        "symmetry full  invariant one = (count c: Client | c.pc == critical) < 2  property no = AG owner == none";
    assertThat(minings(MUTEX.formatted("", claims)))
        .satisfiesExactly(
            symmetry -> assertThat(symmetry).startsWith("✓").contains("all sizes"),
            invariant -> assertThat(invariant).startsWith("✓").contains("n=3"),
            property -> assertThat(property).startsWith("✗").contains("n=3"));
  }

  @Test
  void anUndeclaredSymmetryIsOfferedUntilItIsDeclared() {
    String text = MUTEX.formatted("", "");
    assertThat(minings(text)).containsExactly("+ symmetry full");
    assertThat(minings(fixed(text, "Declare 'symmetry full'")))
        .singleElement()
        .asString()
        .startsWith("✓");
    assertThat(
            fixed(
                RING.formatted("symmetry swap").replace("\n", "\r\n"),
                "Declare 'symmetry rotation'"))
        .endsWith("  symmetry swap\r\n  symmetry rotation\r\n} // }\r\n");
  }

  @Test
  void whatAGoalFindsCanBeInserted() {
    String text =
        "system S { letters a, b  valid (a a | b b)*  action wait = any*  synthesize Found { map (a a b b) -> (b b b b)  waive injective, surjective } }";
    assertThat(fixed(text, "Insert what was found")).contains("transducer Found2 {");
    assertThat(marks(fixed(text, "Insert what was found"))).isEmpty();
  }

  @Test
  void aMisspeltNameCanBeCorrected() {
    String right = MUTEX.formatted("", "invariant i = forall c: Client | c.pc == idle");
    Map.of("critical;", "critcal;", "c.pc", "c.Pc", "Client?", "Clinet?", "invariant", "invarient")
        .forEach(
            (word, typo) -> {
              String text = right.replace(word, typo);
              List<Fix> fixes = Remark.fixes(review(text), new SourceRange(0, text.length()));
              assertThat(fixes).as(typo).hasSize(1);
              assertThat(Edit.apply(text, fixes.get(0).edits())).isEqualTo(right);
            });
    assertThat(fixed(RING.formatted("initial tokn"), "Change to 'token'"))
        .contains("initial token");
  }

  @Test
  void aFixKeepsCommentsTabsAndBackticks() {
    assertThat(
            fixed(
                RING.formatted("symmetry full /* all */ fixing // first\n 1"),
                "Change to 'rotation', which holds"))
        .isEqualTo(RING.formatted("symmetry rotation /* all */ // first\n "));
    assertThat(fixed(RING.formatted("").replace("  ", "\t"), "Declare 'symmetry rotation'"))
        .contains("\n\tsymmetry rotation\n}");
    assertThat(fixed("system S { letters `halt` initial hatl }", "Change to 'halt'"))
        .contains("initial `halt`");
  }

  @Test
  void anInvariantThatFailsIsAWarning() {
    assertThat(marks(MUTEX.formatted("", "invariant unused = owner == none")))
        .containsExactly("WARNING unused");
  }

  @Test
  void anInvariantThatFailsOnlyAtAnotherSizeIsAWarningToo() {
    String text = MUTEX.formatted("", "invariant few = (count c: Client | c.pc == idle) < 5");
    assertThat(marks(text)).containsExactly("WARNING few");
    assertThat(Remark.diagnostics(review(text)).get(0).message()).contains("n=5");
  }

  @Test
  void aPatternWithTheNameOfOneInTheLibraryHidesOnlyThatOffer() {
    assertThat(minings(RING.formatted("transducer full = any*"))).contains("+ symmetry rotation");
  }

  @Test
  void whatIsSaidOfTheDefaultInstanceNamesIt() {
    String text = MUTEX.formatted(" && index(self) * 2 < n", "");
    assertThat(review(text))
        .filteredOn(remark -> remark.kind() == Remark.Kind.MINING)
        .isNotEmpty()
        .allMatch(mining -> mining.text().endsWith(" at n=3"));
  }

  @Test
  void manyRemarksArePublishedInFewBatches() {
    Reviewer talkative =
        (subject, budget, remarks) ->
            IntStream.range(0, 10_000)
                .forEach(i -> remarks.accept(Remark.mining(subject.model().range(), "")));
    List<Integer> sizes = new ArrayList<>();
    Review.run(
        new Source("", RING.formatted("")),
        List.of(talkative),
        Budget.ofMachine(),
        all -> sizes.add(all.size()));
    assertThat(sizes).startsWith(0, 1, 2).endsWith(10_000).hasSizeLessThan(100);
  }

  @Test
  void defaultsThatGiveNoInstanceAreAnErrorInTheEditorOnly() {
    String text = MUTEX.formatted("", "").replace("= 3", "= 1");
    assertThat(marks(text)).containsExactly("ERROR n");
    assertThat(Models.read(new Source("", text), Brute.BUDGET).diagnostics()).isEmpty();
  }

  private static List<Remark> review(String text) {
    List<List<Remark>> published = new ArrayList<>();
    Review.run(new Source("test", text), Reviewers.ALL, Budget.ofMachine(), published::add);
    return published.get(published.size() - 1);
  }

  private static List<String> marks(String text) {
    return review(text).stream()
        .filter(remark -> remark.isMark() && !remark.text().contains(" splits "))
        .map(mark -> mark.kind() + " " + text.substring(mark.range().offset(), mark.range().end()))
        .toList();
  }

  private static List<String> minings(String text) {
    return review(text).stream()
        .filter(remark -> remark.kind() == Remark.Kind.MINING)
        .map(Remark::text)
        .filter(label -> label.matches("[✓✗+] .*"))
        .toList();
  }

  private static String fixed(String text, String title) {
    List<Fix> fixes = Remark.fixes(review(text), new SourceRange(0, text.length()));
    assertThat(fixes).extracting(Fix::title).contains(title);
    return Edit.apply(
        text,
        fixes.stream().filter(fix -> fix.title().equals(title)).findFirst().orElseThrow().edits());
  }
}
