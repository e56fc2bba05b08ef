package dev.frieze.cli;

import static dev.frieze.cli.Run.example;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonParser;
import dev.frieze.oracle.Folders;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CommandsTest extends FolderCase {
  /** The 31st letter from the end says whether to flip the rest, so totality takes 2^30 subsets. */
  private static final String EXPLODING =
      "letters a, b transducer T = any* a %s | any* b %s | %s symmetry T"
          .formatted("any ".repeat(30), "(a/b | b/a) ".repeat(30), "any? ".repeat(30));

  private static final String RIGID =
      "letters a, b action p = any* a/b b/a any* | a/b any* | any* a b/a b";

  @Test
  void everyExampleHoldsButTheOneThatBreaksItsInvariantOnPurpose() {
    for (Path file : Folders.files(Folders.EXAMPLES)) {
      Run run = Run.of("check", file.toString(), "--json");
      boolean faulty = file.endsWith("too-few-numbers.frieze");
      assertThat(run.err()).isEmpty();
      assertThat(run.results()).as("%s", file).isNotEmpty();
      assertThat(run.status()).as("%s", file).isEqualTo(faulty ? 1 : 0);
    }
  }

  @Test
  void aFailedClaimShowsItsWitnessAndWhatDoesHold() throws IOException {
    String file =
        system(
            "letters idle, token\n  action passLeft = any* any/token token/idle any* | token/idle any* any/token\n  symmetry swap");

    assertThat(Run.of("verify", file))
        .isEqualTo(
            new Run(
                1,
                file
                    + """
                    :3:12: swap is not a symmetry: it breaks a step at length 3
                        idle idle token  →  idle  token idle    by passLeft
                        idle idle token  →  token idle  idle    is no step
                      rotation does hold.
                    """,
                ""));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      textBlock =
          """
          transducer T = any/any*                 # {"length":1,"condition":"function","words":[["a"]],"images":[["a"],["b"]]}
          transducer T = a*                       # {"length":1,"condition":"total","words":[["b"]],"images":[]}
          transducer T = any/a*                   # {"length":1,"condition":"injective","words":[["a"],["b"]],"images":[["a"]]}
          transducer T = a/b* valid a*            # {"length":1,"condition":"valid","words":[["a"]],"images":[["b"]]}
          transducer T = (a/b | b/a)*             # {"length":1,"condition":"homomorphism","words":[["a"],["b"]],"images":[["b"],["a"]],"action":"x"}
          """)
  void jsonNamesTheBrokenCondition(String members, String counterexample) throws IOException {
    Run run =
        Run.of(
            "verify", system("letters a, b action x = a/b " + members), "--pattern", "T", "--json");

    assertThat(run.field("counterexample")).isEqualTo(counterexample);
    assertThat(
            List.of(run.field("kind"), run.field("name"), run.field("verdict"), run.field("scope")))
        .containsExactly("\"symmetry\"", "\"T\"", "\"fails\"", "\"all sizes\"");
  }

  @Test
  void aSymmetrySaysWhatItPreserves() throws IOException {
    String file =
        system(
            "letters a, b initial a b* action x = any* a/b any* invariant some = any* b any* symmetry full");

    assertThat(Run.of("verify", file).out())
        .contains("It preserves some.", "It does not preserve initial.");
    assertThat(Run.of("verify", file, "--json").field("preserves"))
        .isEqualTo("{\"initial\":false,\"invariants\":{\"some\":true}}");
  }

  @Test
  void aBrokenInvariantHasARun() throws IOException {
    Run run =
        Run.of(
            "check",
            system("letters a, b initial a* action x = any* a/b any* invariant i never any* b b"),
            "--json");

    assertThat(run.status()).isEqualTo(1);
    assertThat(
            JsonParser.parseString(run.field("counterexample"))
                .getAsJsonObject()
                .getAsJsonArray("steps"))
        .hasSize(2);
  }

  @Test
  void synthesisGivesTheTransducerInJson() {
    Run run =
        Run.of("synthesize", example("polarity.frieze"), "--json", "--threads", "1", "--no-hints");

    assertThat(run.field("transducer"))
        .isEqualTo(
            "{\"initial\":[0],\"accepting\":[0],\"transitions\":[[0,\"up\",\"down\",0],[0,\"down\",\"up\",0]]}");
    assertThat(run.field("description")).isEqualTo("\"rename(up -> down, down -> up)\"");
  }

  @Test
  void aPrintedPatternCanBePastedIntoItsModel() throws IOException {
    String printed = Run.of("synthesize", example("odd-and-even.frieze")).out();
    String model =
        Files.readString(Path.of(example("odd-and-even.frieze")))
            .replace("synthesize", printed.substring(printed.indexOf('\n')) + "symmetry");

    assertThat(Run.of("verify", write(model)).out()).contains("FlipOddSide is a symmetry");
  }

  @Test
  void aBoundSaysWhatWasRuledOutAndWhatLiesBeyond() {
    Run run = Run.of("synthesize", example("herman.frieze"), "--max-states", "2");

    assertThat(run.status()).isEqualTo(3);
    assertThat(run.out())
        .contains(
            "Ruled out: every transducer of at most 2 states that is deterministic",
            "Beyond the bound, rotation meets the goal.");
  }

  @Test
  void contradictoryRequirementsAreRefuted() throws IOException {
    Run run =
        Run.of(
            "synthesize",
            system(RIGID + " synthesize G { map (a) -> (a) map (a) -> (b) }"),
            "--json");

    assertThat(run.status()).isEqualTo(1);
    assertThat(run.field("contradiction")).contains("map (a) -> (b)");
  }

  @Test
  void whatRunsOutIsUnknown() throws IOException {
    Run search = Run.of("synthesize", system(RIGID), "--timeout", "0.3", "--json");
    Run explosion = Run.of("verify", system(EXPLODING + " action x = any*"), "--json");

    assertThat(List.of(search.status(), explosion.status())).containsOnly(3);
    assertThat(List.of(search.field("reason"), explosion.field("reason")))
        .containsExactly("\"time\"", "\"memory\"");
  }

  @Test
  void aCheckThatExplodesDoesNotHideARefutation() throws IOException {
    Run run = Run.of("verify", system(EXPLODING + " action x = any* a/b any*"), "--json");

    assertThat(run.field("counterexample")).contains("homomorphism");
  }

  @Test
  void badInputShowsThePlace() throws IOException {
    String file = system("letters a\n\taction x = b");

    assertThat(Run.of("check", file))
        .isEqualTo(
            new Run(
                2,
                "",
                file
                    + ":2:13: unknown letter 'b'; expected a\n\taction x = b }\n\t           ^\n"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      quoteCharacter = '"',
      textBlock =
          """
          check missing.frieze                    # missing.frieze: no such file
          check FILE --jsn                        # Unknown option: '--jsn'
          check FILE --timeout 0                  # --timeout must be a positive
          check FILE --threads 0                  # --threads must be at least 1
          check FILE -p n=5                       # unknown parameter
          synthesize FILE --engine magic          # Invalid value for option '--engine'
          verify FILE                             # declares no symmetry
          verify FILE --pattern rotaton           # --pattern:1:1: unknown pattern 'rotaton'
          export FILE                             # Missing required option
          export FILE --format dot --name pas     # did you mean 'pass'?
          export FILE --format dot --pattern full # is no finite transducer
          explore FILE --engine bdd --sweep       # leave out --engine bdd
          FILE                                    # a command comes first
          ide missing                             # missing: no such file or folder
          chek FILE                               # Did you mean: frieze check
          """)
  void badUsageNamesTheCause(String line, String message) {
    Run run =
        Run.of(
            Arrays.stream(line.split(" "))
                .map(word -> word.replace("FILE", example("herman.frieze")))
                .toArray(String[]::new));

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.out()).isEmpty();
    assertThat(run.err()).contains(message);
  }

  @Test
  void exportsEachFormat() {
    assertThat(Run.of("export", example("imported/ring.txt"), "--format", "frieze").out())
        .contains("before -> before : any", "permute (0 1 2) at length 3");
    assertThat(
            Run.of("export", example("herman.frieze"), "--format", "svg", "--name", "Turn").out())
        .contains("<svg", ">q4<");
    assertThat(
            Run.of("export", example("mirror.frieze"), "--format", "dot", "--name", "Mirror").out())
        .contains("digraph", "push lr");
    assertThat(
            Run.of("export", example("herman.frieze"), "--format", "frieze", "--pattern", "swap")
                .out())
        .startsWith("transducer swap {");
    assertThat(
            JsonParser.parseString(
                    Run.of("export", example("mirror.frieze"), "--format", "json").out())
                .getAsJsonObject()
                .getAsJsonObject("patterns")
                .keySet())
        .containsExactly("Mirror");
  }

  @Test
  void aSignalEndsTheSearchWithWhatIsKnown() throws IOException, InterruptedException {
    Path jar = Folders.ROOT.resolve("bundles/dev.frieze.cli/target/lib/frieze.jar");
    Process process =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Dfrieze.terminal=true",
                "-jar",
                jar.toString(),
                "synthesize",
                system(RIGID),
                "--json")
            .start();
    StringBuilder progress = new StringBuilder();
    for (int next = 0;
        next >= 0 && progress.indexOf("guessing") < 0;
        progress.append((char) next)) {
      next = process.getErrorStream().read();
    }

    process.toHandle().destroy();

    Run run =
        new Run(
            process.waitFor(),
            new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8),
            progress.toString());
    assertThat(run.status()).isEqualTo(3);
    assertThat(run.field("message")).contains("stopped on request");
  }

  private String system(String members) throws IOException {
    return write("system S { " + members + " }");
  }
}
