package dev.frieze.ide.jobs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.frieze.ide.traces.Outlook;
import dev.frieze.ide.traces.Trace;
import dev.frieze.language.text.Source;
import dev.frieze.model.Budget;
import dev.frieze.model.ExploreOptions;
import dev.frieze.model.SourceRange;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;

class ReportTest {
  private static final String COUNTERS =
      """
      system Counters {
        param n: 1.. = 2
        var mode: {low, high} = any
        process P[n] {
          var x: 0..1 = 0
          rule up { x := x + 1 }
        }
      }
      """;

  @Test
  void theCaretChoosesAmongGoals() {
    String text = ring("synthesize First\nsynthesize Second");
    int second = text.indexOf("synthesize Second");
    assertThat(headlines(Tasks::synthesize, text, 0)).singleElement().asString().contains("First");
    assertThat(headlines(Tasks::synthesize, text, second - 1).get(0)).contains("First");
    assertThat(headlines(Tasks::synthesize, text, second).get(0)).contains("Second");
  }

  @Test
  void aPatternThatNeedNotBeASymmetryIsInsertedWithoutAClaimUnderAFreshName() {
    String text = ring("synthesize G { waive surjective }");
    String members = run(Tasks::synthesize, text, 0, Map.of()).get(0).members().orElseThrow();
    assertThat(members).startsWith("transducer G2 {").doesNotContain("symmetry");
    assertThat(headlines(inquiry -> {}, text.replace("synthesize", members + "\nsynthesize"), 0))
        .isEmpty();
  }

  @Test
  void whateverStopsATaskIsAFinding() {
    assertThat(headlines(Tasks::check, ring("initial tokn"), 0).get(0))
        .startsWith("error in line 4");
    assertThat(headlines(Tasks::check, ring(""), 0).get(0)).startsWith("nothing to check");
    assertThat(headlines(Inquiry::instance, ring(""), 0).get(0)).contains("model of processes");
    assertThat(headlines(Tasks.explore(ExploreOptions.DEFAULT), ring(""), 0).get(0))
        .contains("length");
    assertThat(run(Tasks::check, COUNTERS, 0, Map.of("n", 0L)).get(0).headline())
        .contains("out of range");
  }

  @Test
  void parametersThatTheModelNoLongerHasAreDropped() {
    assertThat(run(Tasks::simulate, COUNTERS, 0, Map.of("n", 3L, "gone", 1L)).get(0).headline())
        .isEqualTo("Simulation of Counters at n=3");
  }

  @Test
  void aLengthIsForExploringAndLeavesCheckToAllSizes() {
    String text = ring("initial token idle*  invariant some = any* token any*");
    Map<String, Long> five = Map.of("length", 5L);
    assertThat(run(Tasks::check, text, 0, five).get(0).headline()).contains("all sizes");
    assertThat(run(Tasks.explore(ExploreOptions.DEFAULT), text, 0, five).get(0).headline())
        .contains("at length 5");
  }

  @Test
  void aSimulationOffersOtherStartsAndEndsAtAStepThatFails() {
    Budget budget = Budget.ofMachine();
    Trace trace =
        run(Tasks::simulate, COUNTERS, 0, Map.of()).get(0).trace().orElseThrow().apply(budget);
    assertThat(Outlook.of(trace, 0, budget).choices())
        .extracting(choice -> choice.step() + " " + choice.effect())
        .containsExactly("P[0].up x = 1", "P[1].up x = 1", "start instead with mode = high");

    for (int row = 0; row < 2; row++) {
      trace = trace.with(row + 1, Outlook.of(trace, row, budget).choices().get(0).frame());
    }
    assertThat(Outlook.of(trace, 2, budget).remark()).startsWith("The step fails");
    assertThat(Outlook.of(trace, 2, budget).choices()).isEmpty();
  }

  @Test
  void aTaskThatFillsTheHeapIsStoppedBeforeAnyAllocationFails() {
    AtomicBoolean failed = new AtomicBoolean();
    Task glutton =
        inquiry -> {
          List<byte[]> hoard = new ArrayList<>();
          try {
            while (hoard.add(new byte[1 << 16])) {
              inquiry.budget().check();
            }
          } catch (OutOfMemoryError full) {
            failed.set(true);
          }
        };
    assertThat(headlines(glutton, COUNTERS, 0)).containsExactly("unknown: the heap is full");
    assertThat(failed).isFalse();
  }

  @Test
  void aRangeFollowsItsLineThroughEdits() {
    String before = "one\ntwo three\nfour";
    SourceRange three = new SourceRange(8, 5);
    assertThat(Ranges.moved(three, before, before + "!")).isEqualTo(three);
    assertThat(Ranges.moved(three, before, "// \n" + before + "\n"))
        .isEqualTo(new SourceRange(12, 5));
    assertThat(Ranges.moved(three, before, "one")).isEqualTo(new SourceRange(3, 0));
  }

  private static List<String> headlines(Task task, String text, int caret) {
    return run(task, text, caret, Map.of()).stream().map(Finding::headline).toList();
  }

  private static List<Finding> run(Task task, String text, int caret, Map<String, Long> values) {
    Report report = new Report();
    report.run(task, new Source("model.frieze", text), caret, values, Budget.ofMachine());
    return report.findings();
  }

  private static String ring(String members) {
    return """
        system Ring {
          letters idle, token
          action pass = any* token/idle any/token any* | any/token any* token/idle
          %s
        }
        """
        .formatted(members);
  }
}
