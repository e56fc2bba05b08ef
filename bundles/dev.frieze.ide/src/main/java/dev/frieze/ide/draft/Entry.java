package dev.frieze.ide.draft;

import dev.frieze.model.SourceRange;
import java.util.List;
import java.util.stream.Stream;

/**
 * A system or one of its members.
 *
 * @param keyword the word that opens it
 * @param name its name or, where it has none, the start of its text
 * @param detail such as a type; it may be empty
 * @param selection the part to select when the entry is chosen
 */
public record Entry(
    String keyword,
    String name,
    String detail,
    SourceRange range,
    SourceRange selection,
    List<Entry> children) {
  /** The entries that hold an offset, from this one inwards. */
  public List<Entry> pathTo(int offset) {
    return Stream.concat(
            Stream.of(this),
            children.stream()
                .filter(child -> child.range.offset() <= offset && offset <= child.range.end())
                .limit(1)
                .flatMap(child -> child.pathTo(offset).stream()))
        .toList();
  }
}
