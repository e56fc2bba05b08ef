package dev.frieze.ui.outline;

import dev.frieze.ide.draft.Entry;
import dev.frieze.model.SourceRange;
import java.util.List;
import java.util.stream.IntStream;

/** Gathers a long list of members into pages, since a tree takes long over each row that it has. */
final class Pages {
  static final int ROWS = 100;

  private Pages() {}

  /** No entry of the result has more than {@link #ROWS} children. */
  static Entry of(Entry entry) {
    List<Entry> children = entry.children().stream().map(Pages::of).toList();
    return new Entry(
        entry.keyword(),
        entry.name(),
        entry.detail(),
        entry.range(),
        entry.selection(),
        paged(children));
  }

  private static List<Entry> paged(List<Entry> entries) {
    if (entries.size() <= ROWS) {
      return entries;
    }
    return paged(
        IntStream.iterate(0, from -> from < entries.size(), from -> from + ROWS)
            .mapToObj(from -> page(entries.subList(from, Math.min(entries.size(), from + ROWS))))
            .toList());
  }

  private static Entry page(List<Entry> entries) {
    Entry first = entries.get(0);
    Entry last = entries.get(entries.size() - 1);
    int start = first.range().offset();
    return new Entry(
        first.keyword(),
        first.name(),
        " … " + last.name(),
        new SourceRange(start, last.range().end() - start),
        first.selection(),
        entries);
  }
}
