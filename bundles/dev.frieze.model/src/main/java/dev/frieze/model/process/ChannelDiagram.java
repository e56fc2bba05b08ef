package dev.frieze.model.process;

import dev.frieze.model.SourceRange;
import java.util.List;

/**
 * The static channel diagram of an instance: who may send to which queue, and receive from which.
 *
 * @param nodes the processes, in the order of their {@link Points}; then the queues
 */
public record ChannelDiagram(String title, List<Node> nodes, List<Link> links) {
  /**
   * A process or a queue.
   *
   * @param orbit the same for two nodes if an automorphism maps one to the other; from 0
   * @param range of its family or its channel
   */
  public record Node(String name, boolean isQueue, int orbit, SourceRange range) {}

  /** From a process to a queue that it may send to, or to a process that may receive. */
  public record Link(int from, int to) {}
}
