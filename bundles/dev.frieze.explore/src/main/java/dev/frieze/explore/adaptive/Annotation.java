package dev.frieze.explore.adaptive;

import dev.frieze.explore.canon.Canon;
import dev.frieze.explore.canon.Subgroups;
import java.util.BitSet;
import java.util.List;

/** A partition that stored states have, with what is worked out once for all of them. */
final class Annotation {
  final Partition partition;
  final Canon canon;
  final int cells;

  /** The rules and the conditions that treat all the states of such an annotated one alike. */
  final BitSet plainRules;

  final BitSet plainConditions;

  /** Whether the rules do so together, if not each by itself. */
  final boolean plainSteps;

  Annotation(Partition partition, Tags tags, Subgroups subgroups) {
    this.partition = partition;
    canon = subgroups.canon(partition.classes());
    cells = partition.cells().length;
    plainRules = refined(tags.rules());
    plainConditions = refined(tags.conditions());
    plainSteps = partition.refines(tags.steps());
  }

  private BitSet refined(List<Partition> tags) {
    BitSet refined = new BitSet();
    for (int i = 0; i < tags.size(); i++) {
      refined.set(i, partition.refines(tags.get(i)));
    }
    return refined;
  }
}
