package dev.frieze.packages;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The command line's archive, read-only and in a path with a space. */
class CommandLineArchiveTest {
  private static Desk desk;
  private static Path home;
  private static Path frieze;
  private static Output firstRun;

  @BeforeAll
  static void unpackAndRunOnce(@TempDir Path folder) throws Exception {
    desk = new Desk(folder);
    home = desk.unpack("cli");
    desk.makeReadOnly(home);
    frieze = Files.createSymbolicLink(folder.resolve("frieze"), home.resolve("bin/frieze"));
    firstRun = desk.run(frieze, "check", example("israeli-jalfon"));
    Instant deadline = Instant.now().plus(Duration.ofMinutes(3));
    while (!hasClassData()) {
      assertThat(Instant.now()).as("the time to archive the classes").isBefore(deadline);
      Thread.sleep(200);
    }
  }

  @Test
  void theFirstRunAndLaterOnesAgree() throws Exception {
    assertThat(firstRun.ofSuccess()).contains("rotation", "tokenSurvives");
    assertThat(desk.run(frieze, "check", example("israeli-jalfon"))).isEqualTo(firstRun);
  }

  @Test
  void laterRunsLoadFriezeFromTheClassData() throws Exception {
    assertThat(desk.run("env", "FRIEZE_JAVA_OPTIONS=-Xlog:class+load", frieze, "-V").ofSuccess())
        .contains("dev.frieze.cli.Frieze source: shared objects file");
  }

  @Test
  void aCacheThatCannotBeWrittenIsLeftOut() throws Exception {
    String cache = "FRIEZE_CACHE=" + home.resolve("cache");
    assertThat(desk.run("env", cache, frieze, "check", example("israeli-jalfon")))
        .isEqualTo(firstRun);
    Output prepared = desk.run("env", cache, frieze, "--prepare");
    assertThat(prepared.status()).isEqualTo(2);
    assertThat(prepared.text()).contains("set FRIEZE_CACHE");
  }

  @Test
  void javaBddIsAJarOfItsOwn() throws Exception {
    assertThat(desk.run("unzip", "-Z1", home.resolve("lib/frieze.jar")).ofSuccess())
        .doesNotContain("com/github/javabdd");
    assertThat(desk.run(frieze, "explore", example("mesi"), "--engine", "bdd").ofSuccess())
        .contains("holds");
  }

  @Test
  void theWorkbenchIsSaidToBeElsewhere() throws Exception {
    Output output = desk.run(frieze, "ide");
    assertThat(output.status()).isEqualTo(2);
    assertThat(output.text()).contains("workbench archive");
  }

  @Test
  void bashCompletesCommandsOptionsAndValues() throws Exception {
    String script =
        """
        eval "$("$0" completion)"
        ask() {
          COMP_WORDS=("$@") COMP_CWORD=$(($# - 1)) COMP_LINE=$* COMPREPLY=()
          _complete_frieze 2>/dev/null
          echo "${COMPREPLY[*]}"
        }
        ask frieze syn
        ask frieze explore --red
        ask frieze explore --reduction ad
        """;
    assertThat(desk.run("bash", "-c", script, frieze).ofSuccess().lines())
        .containsExactly("synthesize", "--reduction", "adaptive");
  }

  @Test
  void theManualsJavaProgramRuns() throws Exception {
    String page = Files.readString(home.resolve("docs/java.md"));
    Path program =
        Files.writeString(
            desk.folder().resolve("Check.java"), page.split("```java\n")[1].split("```")[0]);
    Path jar = home.resolve("lib/frieze.jar");
    assertThat(desk.run("java", "-cp", jar, program, example("token-mutex"), 4).ofSuccess())
        .contains("exclusion: HOLDS")
        .containsPattern("\\d+ states");
    assertThat(home.resolve("docs/api/dev/frieze/analysis/Analysis.html"))
        .content()
        .contains("checkAll");
  }

  @Test
  void theNoticesNameEveryLibraryInTheJar() throws Exception {
    List<String> named =
        Pattern.compile("\\| `([a-z0-9.]+)` \\|")
            .matcher(Files.readString(home.resolve("THIRD-PARTY.md")))
            .results()
            .map((MatchResult cell) -> cell.group(1).replace('.', '/') + "/")
            .toList();
    assertThat(
            desk.run(
                    "unzip", "-Z1", home.resolve("lib/frieze.jar"), "*.class", "-x", "dev/frieze/*")
                .ofSuccess()
                .lines()
                .filter(entry -> named.stream().noneMatch(entry::startsWith)))
        .isEmpty();
    assertThat(home.resolve("licences/LGPL-2.1.txt")).content().contains("LESSER GENERAL PUBLIC");
  }

  private static Path example(String name) {
    return home.resolve("examples/" + name + ".frieze");
  }

  private static boolean hasClassData() throws Exception {
    try (Stream<Path> caches = Files.list(desk.cache())) {
      return caches.anyMatch(cache -> Files.exists(cache.resolve("frieze.jsa")));
    }
  }
}
