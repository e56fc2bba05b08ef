package dev.frieze.language.peers;

import dev.frieze.language.text.Source;
import dev.frieze.model.SourceRange;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The comments of a peer's file, each of which goes above the first part on or after its line. */
final class Comments {
  private final Map<Integer, List<String>> above = new HashMap<>();
  private final List<String> last = new ArrayList<>();

  /** The parts are the ranges that {@link #above} will be asked about. */
  Comments(Source source, List<SourceRange> comments, Stream<SourceRange> parts) {
    NavigableSet<Integer> offsets =
        parts.map(SourceRange::offset).collect(Collectors.toCollection(TreeSet::new));
    for (SourceRange comment : comments) {
      Integer part = offsets.ceiling(source.lineStart(comment.offset()));
      (part == null ? last : above.computeIfAbsent(part, unused -> new ArrayList<>()))
          .add(
              String.join(
                  "\n",
                  source
                      .text()
                      .substring(comment.offset(), comment.end())
                      .lines()
                      .map(String::stripTrailing)
                      .toList()));
    }
  }

  /** Each comment is given out once. */
  List<String> above(SourceRange part) {
    return Objects.requireNonNullElse(above.remove(part.offset()), List.of());
  }

  /** Those that no part follows. */
  List<String> last() {
    return last;
  }
}
