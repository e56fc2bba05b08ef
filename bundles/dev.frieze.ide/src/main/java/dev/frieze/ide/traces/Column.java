package dev.frieze.ide.traces;

import java.util.Optional;

/**
 * One variable, cell or queue.
 *
 * @param lane the process that it belongs to, or what else it is grouped under
 */
public record Column(String lane, String name) {
  static final String SHARED = "shared";

  /** Its name in full, or as the process of one lane would say it. */
  String spell(Optional<String> speaker) {
    if (name.isEmpty()) {
      return "position " + lane;
    }
    return lane.equals(SHARED) || speaker.equals(Optional.of(lane)) ? name : lane + "." + name;
  }
}
