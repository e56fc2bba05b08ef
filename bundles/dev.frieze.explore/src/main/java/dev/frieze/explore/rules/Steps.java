package dev.frieze.explore.rules;

/** Receives the moves that are not disabled in a state. A rule is its place among the system's. */
public interface Steps {
  /** The cursor stands on the successor until this returns. */
  void taken(int rule);

  /** The move is a failure of the model. The cursor stands on no state until this returns. */
  void failed(int rule);
}
