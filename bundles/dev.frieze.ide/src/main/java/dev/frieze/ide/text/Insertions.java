package dev.frieze.ide.text;

import static java.util.stream.Collectors.joining;

import dev.frieze.language.parsing.FriezeText;
import dev.frieze.language.text.Lines;

/** Adds to a model's text. */
public final class Insertions {
  private Insertions() {}

  /** Makes some lines the last member of the system, with the text's own line ending and tabs. */
  public static Edit member(String text, String member) {
    int brace = FriezeText.lastBrace(text);
    Lines lines = new Lines(text);
    int line = lines.of(brace);
    String ending = Lines.ending(text);
    String step = text.contains(ending + "\t") ? "\t" : "  ";
    String indented = member.lines().map(part -> indented(part, step) + ending).collect(joining());
    if (!lines.isFirstOnLine(brace)) {
      return Edit.insertion(brace, ending + indented);
    }
    String above = line == 0 ? "" : lines.text(line - 1).strip();
    boolean alike = member.lines().count() == 1 && above.startsWith(member.split(" ", 2)[0] + " ");
    return Edit.insertion(lines.start(line), (above.isEmpty() || alike ? "" : ending) + indented);
  }

  /** Printed text has two spaces to a level. */
  private static String indented(String line, String step) {
    String words = line.stripLeading();
    int spaces = line.length() - words.length();
    return words.isEmpty() ? "" : step.repeat(1 + spaces / 2) + " ".repeat(spaces % 2) + words;
  }
}
