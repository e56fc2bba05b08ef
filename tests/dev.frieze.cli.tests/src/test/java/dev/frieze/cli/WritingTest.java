package dev.frieze.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import dev.frieze.oracle.Folders;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WritingTest extends FolderCase {
  private static final String ODD = "a\"<&'\\\u001B[2J";

  @Test
  void anExportReplacesAFileThroughItsLinkAndKeepsItsPermissions() throws IOException {
    Path file = Files.writeString(folder.resolve("old.dot"), "old");
    Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-r-----"));
    Path link = Files.createSymbolicLink(folder.resolve("link.dot"), file);
    String model = Run.example("herman.frieze");

    assertThat(Run.of("export", model, "--format", "dot", "-o", link.toString()))
        .isEqualTo(new Run(0, "", ""));

    assertThat(Files.readString(file)).isEqualTo(Run.of("export", model, "--format", "dot").out());
    assertThat(link).isSymbolicLink();
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
        .isEqualTo("rw-r-----");
    assertThat(Folders.files(folder)).containsExactlyInAnyOrder(file, link);
  }

  @Test
  void anExportThatFailsOrWouldOverwriteItsModelChangesNothing() throws IOException {
    String text = "system S { letters a action x = a }";
    Path model = Files.writeString(folder.resolve("model.frieze"), text);
    Path old = Files.writeString(folder.resolve("old.dot"), "old");

    assertThat(Run.on(model, "export --format dot --name y -o", old).err())
        .contains("nothing is named");
    assertThat(Run.on(model, "export --format dot -o", model).err()).contains("the model itself");
    assertThat(Run.on(model, "export --format dot -o", folder).err())
        .contains("not a regular file");

    assertThat(old).hasContent("old");
    assertThat(model).hasContent(text);
  }

  @Test
  void aFullDiskLeavesTheOldContent() throws IOException, InterruptedException {
    String text = "system S{letters a valid " + "a|".repeat(450) + "a}";
    Path file = Files.writeString(folder.resolve("model.frieze"), text);

    // Two blocks of 512 bytes hold the old text, and not the new.
    Process process = shell("ulimit -f 2; exec \"$@\"", "format", file.toString());

    assertThat(process.getErrorStream())
        .asString(StandardCharsets.UTF_8)
        .contains("cannot be written");
    assertThat(process.waitFor()).isEqualTo(Status.BAD_INPUT);
    assertThat(file).hasContent(text);
    assertThat(Folders.files(folder)).containsExactly(file);
  }

  @Test
  void aPipeWithoutAReaderEndsTheRunSilently() throws IOException, InterruptedException {
    Process process = shell("read -r go; exec \"$@\"", "--help");
    process.getInputStream().close();
    process.getOutputStream().close();

    assertThat(process.getErrorStream()).isEmpty();
    assertThat(process.waitFor()).isEqualTo(Status.BROKEN_PIPE);
  }

  @Test
  void oddNamesAndPathsStayText() throws IOException {
    Path file =
        Files.writeString(
            folder.resolve(ODD + ".frieze"),
            "system S { letters N, b initial N action N = N/b invariant N = N }"
                .replace("N", "`" + ODD + "`"));
    String shown = ODD.replace('\u001B', '?');

    JsonObject result = Run.on(file, "check --json").results().get(0);

    assertThat(result.get("name").getAsString()).isEqualTo(ODD);
    assertThat(result.get("file").getAsString()).isEqualTo(file.toString());
    for (String command :
        List.of("check", "check --json", "annotate", "format", "export --format dot --name x")) {
      Run run = Run.on(file, command);
      assertThat(run.out() + run.err()).doesNotContain("\u001B");
      assertThat(run.out() + run.err()).contains(command.endsWith("json") ? "\\u001b" : shown);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"if", "let", "assert", "1", "a b"})
  void aCounterProgramWithOddNamesReadsBack(String name) throws IOException {
    String text =
        "system S { var N: {N, z} = z process P[2] { rule r { N := N } } invariant i = N == z }"
            .replace("N", "`" + name + "`");
    Path file = Files.writeString(folder.resolve("model.frieze"), text);
    Files.writeString(file, Run.on(file, "export --format frieze --counters").out());

    assertThat(Run.on(file, "explore"))
        .matches(run -> run.status() == 0 && run.out().contains("i holds"));
  }

  private static Process shell(String script, String... arguments) throws IOException {
    List<String> command = new ArrayList<>(List.of("sh", "-c", script, "sh"));
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(List.of("-XX:-UsePerfData", "-XX:TieredStopAtLevel=1"));
    command.addAll(List.of("-cp", System.getProperty("java.class.path"), Main.class.getName()));
    command.addAll(List.of(arguments));
    return new ProcessBuilder(command).start();
  }
}
