package dev.frieze.analysis.patterns;

import dev.frieze.analysis.Evidence;
import dev.frieze.analysis.Prose;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What a symmetry preserves besides the steps. An empty answer is unknown. */
final class Preservation {
  private final Map<String, Boolean> invariants = new LinkedHashMap<>();
  private final Map<Optional<Boolean>, List<String>> names = new HashMap<>();
  private Optional<Boolean> initial = Optional.empty();

  void initial(Optional<Boolean> preserved) {
    initial = preserved;
    names.computeIfAbsent(preserved, answer -> new ArrayList<>()).add("initial");
  }

  void invariant(String name, Optional<Boolean> preserved) {
    preserved.ifPresent(answer -> invariants.put(name, answer));
    names.computeIfAbsent(preserved, answer -> new ArrayList<>()).add(name);
  }

  Evidence evidence() {
    return new Evidence.Preserves(initial, invariants);
  }

  List<String> lines() {
    List<String> lines = new ArrayList<>();
    Optional.ofNullable(names.get(Optional.of(true)))
        .ifPresent(kept -> lines.add("It preserves " + Prose.list(kept, "and") + "."));
    Optional.ofNullable(names.get(Optional.of(false)))
        .ifPresent(lost -> lines.add("It does not preserve " + Prose.list(lost, "or") + "."));
    Optional.ofNullable(names.get(Optional.<Boolean>empty()))
        .ifPresent(
            open -> lines.add("Whether it preserves " + Prose.list(open, "and") + " is unknown."));
    return lines;
  }
}
