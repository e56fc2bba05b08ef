package dev.frieze.cli;

import dev.frieze.oracle.Folders;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A Markdown page of the manual. */
record Page(Path file, String text) {
  private static final Pattern BLOCK = Pattern.compile("(?ms)^```(\\w*)\n(.*?)^```$");

  /** A fenced block of code. */
  record Block(String language, String text) {}

  static Page at(Path file) {
    try {
      return new Page(file, Files.readString(file).replace("\r\n", "\n"));
    } catch (IOException unreadable) {
      throw new UncheckedIOException(unreadable);
    }
  }

  static List<Page> all() {
    return Stream.concat(
            Stream.of("README.md", "CHANGELOG.md", "THIRD-PARTY.md").map(Folders.ROOT::resolve),
            Folders.files(Folders.ROOT.resolve("docs")).stream())
        .filter(file -> file.toString().endsWith(".md"))
        .map(Page::at)
        .toList();
  }

  /** The first group of each match. */
  static List<String> find(String regex, String text) {
    return Pattern.compile(regex).matcher(text).results().map(match -> match.group(1)).toList();
  }

  List<Block> blocks() {
    return BLOCK.matcher(text).results().map(m -> new Block(m.group(1), m.group(2))).toList();
  }

  /** The targets of the links and images that lie in the project. */
  List<String> links() {
    return find("]\\((?!https?:)([^)]+)\\)", prose().replaceAll("`[^`]*`", ""));
  }

  /** The headings, as a link names them. */
  List<String> anchors() {
    return find("(?m)^#+ (.*)", prose()).stream()
        .map(
            heading ->
                heading.toLowerCase(Locale.ROOT).replaceAll("[^\\w -]", "").replace(' ', '-'))
        .toList();
  }

  /** The text under a heading of the second level. */
  String section(String heading) {
    return text.split("\n## " + Pattern.quote(heading) + "\n")[1].split("\n## ")[0];
  }

  private String prose() {
    return BLOCK.matcher(text).replaceAll("");
  }

  @Override
  public String toString() {
    return Folders.ROOT.relativize(file).toString();
  }
}
