package dev.frieze.analysis.wording;

import static java.util.stream.Collectors.joining;

import dev.frieze.automata.Word;
import dev.frieze.model.Alphabet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Aligns rows of words, letter under letter. */
public final class Table {
  private final Alphabet alphabet;
  private final List<List<String>> rows = new ArrayList<>();

  public Table(Alphabet alphabet) {
    this.alphabet = alphabet;
  }

  /** Adds a row of one word and a remark. */
  public Table row(Word word, String remark) {
    return add(cells(word), remark);
  }

  /** Adds a row of two words with a sign between them, and a remark. */
  public Table row(Word left, String sign, Word right, String remark) {
    return add(
        Stream.of(cells(left), List.of(" " + sign + " "), cells(right))
            .flatMap(List::stream)
            .toList(),
        remark);
  }

  public List<String> lines() {
    return align(rows, " ");
  }

  /** Indented lines, with the cells of each column under each other. */
  public static List<String> align(List<List<String>> rows, String gap) {
    int[] widths = new int[rows.get(0).size()];
    rows.forEach(
        row -> Arrays.setAll(widths, column -> Math.max(widths[column], width(row.get(column)))));
    return rows.stream()
        .map(
            row ->
                IntStream.range(0, widths.length)
                    .mapToObj(i -> row.get(i) + " ".repeat(widths[i] - width(row.get(i))))
                    .collect(joining(gap, "  ", ""))
                    .stripTrailing())
        .toList();
  }

  private Table add(List<String> cells, String remark) {
    rows.add(Stream.concat(cells.stream(), Stream.of("   " + remark)).toList());
    return this;
  }

  private List<String> cells(Word word) {
    return word.length() == 0 ? List.of(alphabet.spell(word)) : alphabet.names(word);
  }

  static int width(String cell) {
    return cell.codePointCount(0, cell.length());
  }
}
