package dev.frieze.analysis;

import dev.frieze.model.Verdict;
import dev.frieze.model.process.Run;
import dev.frieze.model.process.SweepCounts;
import java.util.List;
import java.util.Optional;

/**
 * What the comparison of a protocol with its service rests on.
 *
 * @param protocolInService whether the service has every word of the protocol
 * @param serviceInProtocol the converse, unless it was not asked
 * @param differences at most one for each side, the shorter word first
 */
public record Compared(
    SweepCounts counts,
    Verdict protocolInService,
    Optional<Verdict> serviceInProtocol,
    List<Difference> differences)
    implements Evidence {

  /** The run of the protocol that emits a word which the service lacks. */
  public Optional<Run> run() {
    return differences.stream().flatMap(difference -> difference.run().stream()).findFirst();
  }

  /**
   * A word that only one side has.
   *
   * @param run for a word of the protocol, one that emits it and halts
   */
  public record Difference(boolean onlyInProtocol, List<String> word, Optional<Run> run) {}
}
