package dev.frieze.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.frieze.language.Models;
import dev.frieze.language.text.Source;
import dev.frieze.oracle.Brute;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;

class DamagedInputTest {
  private static final List<String> COMMANDS =
      List.of(
          "check --json",
          "check",
          "verify --pattern rotation",
          "synthesize",
          "prove",
          "annotate",
          "explore --json",
          "explore --engine bdd",
          "explore --sweep",
          "compare --json",
          "export --format frieze",
          "export --format frieze --words",
          "export --format frieze --counters",
          "export --format json",
          "export --format dot",
          "format");

  @Property(seed = "9", tries = 150, shrinking = ShrinkingMode.OFF)
  void everyCommandAnswersOrSaysWhatIsWrongWithTheFile(@ForAll long seed) throws IOException {
    Damage damage = new Damage(seed);
    String text = damage.text();
    String command = damage.pick(COMMANDS) + " --timeout 0.1";
    Path file = Files.writeString(Files.createTempFile("damaged", ".frieze"), text);
    Run run = Run.on(file, command);
    Files.delete(file);

    String context = command + " on " + text;
    assertThat(run.out() + run.err()).as(context).doesNotContain("fault in Frieze", "Exception");
    assertThat(run.err()).as(context).doesNotContain("\u001B");
    if (run.status() == Status.BAD_INPUT) {
      assertThat(run.err()).as(context).containsAnyOf(file + ":", "--pattern:1:");
    } else if (run.status() == Status.HOLDS && command.contains("--format frieze")) {
      assertThat(Models.read(new Source("export", run.out()), Brute.BUDGET).errors())
          .as(context)
          .isEmpty();
    } else if (command.contains("--json")) {
      assertThat(run.results()).as(context).allMatch(result -> result.has("verdict"));
    }
  }
}
