package dev.frieze.explore.adaptive;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** An annotated state in the store. */
final class Entry {
  final Annotation annotation;

  /** The packed representative under the annotation. */
  final long[] words;

  final long signature;

  /** The entry that was being expanded when this one was stored. */
  final @Nullable Entry parent;

  final int depth;

  /** The one before it among those whose states are permutations of its own. */
  final @Nullable Entry earlier;

  /** The depth of the entry that stands for all that this one does, once there is one. */
  int replacedAt = -1;

  Entry(Annotated state, Annotation annotation, @Nullable Entry parent, @Nullable Entry earlier) {
    this.annotation = annotation;
    this.parent = parent;
    this.earlier = earlier;
    words = annotation.canon.of(state.state()).clone();
    signature = state.signature(annotation.partition);
    depth = parent == null ? 0 : parent.depth + 1;
  }

  boolean isReplaced() {
    return replacedAt >= 0;
  }

  /** Whether it stands for the representative of another annotated state. */
  boolean holds(Annotated other) {
    return signature == other.signature(annotation.partition)
        && Arrays.equals(words, annotation.canon.of(other.state()));
  }
}
