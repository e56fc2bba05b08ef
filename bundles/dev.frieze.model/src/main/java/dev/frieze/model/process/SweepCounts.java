package dev.frieze.model.process;

/**
 * Where a sweep-line search stands, in states of the model.
 *
 * @param sweeps the most that one line has begun; a comparison has a line for each closure too
 * @param stored in all; a state that is deleted and reached again counts again
 * @param peak the most that were held at once, in any role
 * @param live how many are on the line or ahead of it
 * @param persistent how many are kept for later sweeps
 * @param transients how many the sets of the subset construction hold
 * @param regressEdges how many steps have led behind the line
 */
public record SweepCounts(
    long sweeps,
    long stored,
    long peak,
    long live,
    long persistent,
    long transients,
    long deleted,
    long regressEdges) {

  public long held(HeldState.Role role) {
    return switch (role) {
      case LIVE -> live;
      case TRANSIENT -> transients;
      case PERSISTENT -> persistent;
    };
  }

  public long held() {
    return live + persistent + transients;
  }
}
