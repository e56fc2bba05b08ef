package dev.frieze.model.process;

import dev.frieze.model.Progress;

/** A step has led behind the sweep-line. Of a long search, only some are reported. */
public record RegressEdge(HeldState source, HeldState target) implements Progress {
  @Override
  public String describe() {
    return "regress edge from "
        + HeldState.spell(source.progress())
        + " to "
        + HeldState.spell(target.progress());
  }
}
