package dev.frieze.ide.traces;

import dev.frieze.model.Budget;
import dev.frieze.model.SourceRange;
import java.util.List;
import java.util.Optional;

/** A state, and the step that led to it. Immutable. */
public interface Frame {
  /** Such as "Client[2].enter"; for an initial state, "start". */
  String step();

  /** The lane of the process that took the step. */
  Optional<String> actor();

  /** The text of the step's rule or action. */
  SourceRange range();

  /** One for each column. */
  List<String> values();

  /** Why the step is a failure of the model. Then the values are those before it. */
  Optional<String> failure();

  /** The names of the invariants that do not hold here. */
  List<String> broken();

  /** The first few steps that are enabled. */
  List<Frame> successors(int most, Budget budget);

  /** Of an initial state, a few others. Going from one to the next reaches them all, or many. */
  List<Frame> otherStarts(int most, Budget budget);
}
