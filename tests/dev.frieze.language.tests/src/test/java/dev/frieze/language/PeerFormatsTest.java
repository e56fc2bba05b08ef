package dev.frieze.language;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.frieze.language.text.Source;
import dev.frieze.model.Condition;
import dev.frieze.model.Goal;
import dev.frieze.model.WordSystem;
import dev.frieze.oracle.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PeerFormatsTest {
  private static final String EVERY_SYMMETRY_OPTION =
      """
      model {
        systemTransitions { init : s; s -> s; s -> t' a/007; s -> t' a/7; loop: t'; accepting: t', ; }
        statesGuessing : 9..9;  statesGuessing: 1 .. 4;
        off: parikh, copycat; off: outputUniversal, ; off: ;
        outputBoundedLetters: a;  outputBoundedLetters: 7;
        impossible pairs: (a, any);
        forcedSymmetryInstances: (a 7, 7 a), ;
        forcedSymmetryGenerators: (4, (0 1) (2 3));
        validConfigurations { init: 0; 0 -> 0 a; 0 -> 0 7 accepting: 0; }
      }""";

  private static final String EVERY_SAFETY_OPTION =
      """
      Initial { init: 0; 0 -> 0 00; accepting: 0; }
      closedUnderTransitions;
      Transition { init: 0; loop: 0; 0 -> 1 00/0; accepting: 1; }
      Bad { init: 0; 0 -> 0 1a; accepting: 0; }
      automatonStateGuessing: 0 .. 4; transducerStateGuessing: 1..9; initAutomatonStateGuessing: 1..2;
      useRankingFunctions; explicitChecksUntilLength: 6; logLevel: 1; parallel: 2; monolithicWitness;
      noPrecomputedInvariant; symmetries: rotation, rotationStartingWith {0, extra};""";

  @Test
  void symmetryOptionsAccumulateOrOverride() {
    WordSystem system = Texts.system(EVERY_SYMMETRY_OPTION);

    assertThat(Texts.meaning(system))
        .isEqualTo(
            Texts.meaning(
                Texts.members(
                    """
                    letters a, 7, `any`  valid [a 7]*  action step = a/7 [a 7]*
                    synthesize Pattern {
                      waive surjective  require permutation  never a/`any`  map (a 7) -> (7 a)
                      permute (0 1) (2 3) at length 4  bounded 7  hint states 1..4
                    }""")));
  }

  @Test
  void safetyNamesAreTextAndLoopsCopyTheLettersOfAllBlocks() {
    assertThat(Texts.meaning(Texts.system(EVERY_SAFETY_OPTION)))
        .isEqualTo(
            Texts.meaning(
                Texts.members(
                    "letters 00, 0, `1a`, extra  initial 00*  action step = [^extra]* 00/0  invariant safe never `1a`*")));
  }

  @ParameterizedTest
  @CsvSource({
    "automorphism, HOMOMORPHISM",
    "injectiveinput, FUNCTION",
    "injectiveoutput, INJECTIVE",
    "inputUniversal, TOTAL",
    "outputUniversal, SURJECTIVE",
    "parikh, COUNTS",
    "permutative, PERMUTATION"
  })
  void eachSwitchDropsItsCondition(String off, Condition dropped) {
    Goal goal =
        Texts.system(
                "model { systemTransitions { init: 0; 0 -> 0 a/b; accepting: 0; } off: "
                    + off
                    + "; }")
            .goals()
            .get(0);

    assertThat(goal.requirements())
        .containsExactlyElementsOf(EnumSet.complementOf(EnumSet.of(dropped)));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      quoteCharacter = '"',
      textBlock =
          """
          off: parik;                                # ERROR <parik> 'parik' is not a switch; did you mean 'parikh'?
          statesGuessing: 3..1;                      # ERROR <3..1> this range is empty
          statesGuessing 1..2;                       # ERROR <1> expected ':' but found '1'
          forcedSymmetryGenerators: (3, (0 1 0));    # ERROR <(3, (0 1 0))> position 0 occurs twice
          outputBoundedLetters: a;                   # WARNING <outputBoundedLetters> outputBoundedLetters is ignored
          validConfigurations { init: 0; 0 -> 0 a; 0 -> 0 b; accepting: 0, 9; } # WARNING <9> no edge from the start reaches
          """)
  void marksTheCause(String option, String expected) {
    assertThat(
            Texts.diagnostics(
                "model { systemTransitions { init: 0; 0 -> 0 a/b; accepting: 0; } "
                    + option
                    + " }"))
        .singleElement()
        .asString()
        .startsWith(expected);
  }

  @Test
  void exportsMeanTheSame() throws IOException {
    exportMeansTheSame(EVERY_SYMMETRY_OPTION);
    exportMeansTheSame(EVERY_SAFETY_OPTION);
    for (Path file : Folders.files(Folders.EXAMPLES.resolve("imported"))) {
      exportMeansTheSame(Files.readString(file));
    }
  }

  @Test
  void exportsOfThePublishedModelsMeanTheSame() throws IOException {
    assumeTrue(
        Files.isDirectory(Folders.SHARED), "the published models are not beside this checkout");
    for (Path file : Folders.files(Folders.SHARED.resolve("peers"))) {
      exportMeansTheSame(Files.readString(file));
    }
  }

  @Test
  void anExportKeepsEachCommentAboveItsLine() {
    String text =
        """
      // About
      model { /* Steps */
        systemTransitions { init: 0;
          0 -> 1 a/b; // Trailing
          // Leading
          1 -> 1 a/a;
          accepting: 1; }
        // Options
        off: parikh, permutative; }
      """;

    assertThat(Models.toFrieze(new Source("m", text.replace("\n", "\r\n"))))
        .isEqualTo(
            """
      // About
      /* Steps */
      system m {
        letters a, b

        action step {
          start 0
          accept 1
          // Trailing
          0 -> 1 : a/b
          // Leading
          1 -> 1 : a
        }

        // Options
        synthesize Pattern
      }
      """);
  }

  private static List<String> comments(String text) {
    return text.lines()
        .filter(line -> line.contains("//"))
        .map(line -> line.substring(line.indexOf("//")).strip())
        .toList();
  }

  private static void exportMeansTheSame(String text) {
    String exported = Models.toFrieze(new Source("some folder/my-model.txt", text));

    assertThat(exported).contains("system `my-model` {");
    assertThat(comments(exported)).containsExactlyInAnyOrderElementsOf(comments(text));
    assertThat(Texts.meaning(Texts.system(exported))).isEqualTo(Texts.meaning(Texts.system(text)));
  }
}
