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
    return differences.stream()
        .filter(Difference::onlyInProtocol)
        .findFirst()
        .flatMap(Difference::run);
  }

  /**
   * A word that only one side has.
   *
   * @param run one that emits the word and halts, where that side is a model
   */
  public record Difference(boolean onlyInProtocol, List<String> word, Optional<Run> run) {}
}
