package dev.frieze.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.frieze.oracle.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/**
 * Follows a page from the top, as its reader would.
 *
 * <ul>
 *   <li>A {@code frieze} block is saved under its system's name, and a {@code diff} block edits the
 *       last one. A model that no command names must pass {@code check}.
 *   <li>The {@code ./frieze} lines of an {@code sh} block must succeed.
 *   <li>Those of a {@code console} block must print what follows them, where a line {@code …} is
 *       any lines. They must succeed too, unless {@code echo $?} shows another status.
 * </ul>
 */
final class Walkthrough {
  private final Page page;
  private final Path folder;
  private Path model;

  Walkthrough(Page page, Path folder) {
    this.page = page;
    this.folder = folder;
  }

  void follow() throws IOException {
    for (Page.Block block : page.blocks()) {
      switch (block.language()) {
        case "frieze" -> save(block.text());
        case "diff" -> edit(block.text());
        case "sh" -> Page.find("(?m)^\\./frieze ([^#\n]*)", block.text()).forEach(this::succeed);
        case "console" ->
            Page.find("(?ms)^\\$ \\./frieze (.*?)(?=^\\$ \\./|\\z)", block.text())
                .forEach(this::reproduce);
        default -> assertThat(block.text()).doesNotContain("./frieze ").doesNotStartWith("system ");
      }
    }
  }

  private void save(String text) throws IOException {
    String name = Page.find("system (\\w+)", text).get(0).toLowerCase(Locale.ROOT) + ".frieze";
    model = Files.writeString(folder.resolve(name), text);
    if (!page.text().contains(" " + name)) {
      succeed("check " + name);
    }
  }

  private void edit(String diff) throws IOException {
    List<String> removed = Page.find("(?m)^-(.*)", diff);
    List<String> added = Page.find("(?m)^\\+(.*)", diff);
    String text = Files.readString(model);
    assertThat(text).contains(removed);
    for (int i = 0; i < removed.size(); i++) {
      text = text.replace(removed.get(i), added.get(i));
    }
    Files.writeString(model, text);
  }

  private void succeed(String command) {
    // The workbench has tests of its own, and cannot start here.
    if (!command.startsWith("ide")) {
      Run run = run(command);
      assertThat(run).as(command).isEqualTo(new Run(0, run.out(), ""));
    }
  }

  private void reproduce(String transcript) {
    List<String> parts = List.of(transcript.split("\\$ echo \\$\\?\n"));
    List<String> lines = parts.get(0).lines().toList();
    int status = parts.size() > 1 ? Integer.parseInt(parts.get(1).strip()) : 0;
    String shown =
        lines.stream()
            .skip(1)
            .map(line -> line.equals("…") ? "(?s:.*\n)?" : Pattern.quote(line + "\n"))
            .collect(joining());

    Run run = run(lines.get(0));
    String printed = run.out().replace(folder + "/", "").replace(Folders.ROOT + "/", "");
    assertThat(printed)
        .withFailMessage("The page has%n%s%nbut it prints%n%s", transcript, printed)
        .matches(shown);
    assertThat(run).as(lines.get(0)).isEqualTo(new Run(status, run.out(), ""));
  }

  private Run run(String command) {
    return Run.of(Page.find("(\\S+)", command).stream().map(this::located).toArray(String[]::new));
  }

  /** A test cannot change its directory, so it names files in full. */
  private String located(String word) {
    Path base = word.startsWith("examples/") ? Folders.ROOT : folder;
    return word.matches(".*\\.(frieze|txt|svg)") ? base.resolve(word).toString() : word;
  }
}
