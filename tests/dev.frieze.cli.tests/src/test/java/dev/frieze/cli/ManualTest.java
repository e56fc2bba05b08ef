package dev.frieze.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.frieze.oracle.Folders;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds the manual and the examples to the product. */
class ManualTest {
  private static final Page COMMANDS = Page.at(Folders.ROOT.resolve("docs/commands.md"));

  @ParameterizedTest
  @MethodSource("dev.frieze.cli.Page#all")
  void modelsAndCommandsDoWhatThePageShows(Page page, @TempDir Path folder) throws IOException {
    new Walkthrough(page, folder).follow();
  }

  @ParameterizedTest
  @MethodSource("dev.frieze.cli.Page#all")
  void linksLeadSomewhere(Page page) {
    assertThat(page.links())
        .allSatisfy(
            link -> {
              List<String> parts = List.of(link.split("#"));
              Path target =
                  link.startsWith("#") ? page.file() : page.file().resolveSibling(parts.get(0));
              assertThat(target).exists();
              if (parts.size() > 1) {
                assertThat(Page.at(target).anchors()).contains(parts.get(1));
              }
            });
  }

  @Test
  void theReadmeListsEveryPage() {
    assertThat(Page.at(Folders.ROOT.resolve("README.md")).links())
        .containsAll(
            Page.all().stream()
                .map(Page::toString)
                .filter(name -> name.startsWith("docs/"))
                .toList());
  }

  @Test
  void thePageOfCommandsHasExactlyTheCommandsAndOptionsOfTheHelp() {
    List<String> commands = Page.find("(?m)^  ([a-z]+)  ", Run.of("--help").out());
    List<String> common = documentedOptions("Common options");

    assertThat(Page.find("(?m)^## `(\\w+)`", COMMANDS.text())).hasSameElementsAs(commands);
    assertThat(options("check")).containsAll(common);
    for (String command : commands) {
      assertThat(options(command).stream().filter(option -> !common.contains(option)))
          .as(command)
          .containsExactlyInAnyOrderElementsOf(documentedOptions("`" + command + "`"));
    }
  }

  @Test
  void theExamplesAreInTheStandardLayout() {
    Stream<String> examples =
        Folders.files(Folders.EXAMPLES).stream()
            .map(Path::toString)
            .filter(file -> file.endsWith(".frieze"));

    assertThat(
            Run.of(Stream.concat(Stream.of("format", "--check"), examples).toArray(String[]::new)))
        .isEqualTo(new Run(0, "", ""));
  }

  private static List<String> options(String command) {
    return Page.find("(?m)^ {2,6}(?:-\\w, )?(-\\S+)", Run.of(command, "--help").out()).stream()
        .map(option -> option.replaceFirst("=", " "))
        .toList();
  }

  private static List<String> documentedOptions(String heading) {
    return Page.find("(?m)^\\| `(-[^`]+)`", COMMANDS.section(heading).replace("\\|", "|"));
  }
}
