package dev.frieze.analysis.patterns;

import static java.util.Objects.requireNonNull;

import dev.frieze.analysis.Prose;
import dev.frieze.analysis.wording.Table;
import dev.frieze.model.process.Instance;
import dev.frieze.model.process.State;
import dev.frieze.model.process.Valuation;
import dev.frieze.symmetry.processes.Breach;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;

/** Sets a step beside its image, variable by variable. */
final class BreachTable {
  private static final int ROWS = 16;

  private BreachTable() {}

  static List<String> lines(Breach breach, boolean perRule) {
    Map<String, String> step = column(breach.instance(), breach.source(), breach.target());
    Map<String, String> image =
        column(breach.instance(), breach.image(breach.source()), breach.image(breach.target()));
    Set<String> changed =
        Valuation.changes(breach.instance(), breach.source(), breach.target()).keySet();
    // Where not all fit, what the step changes and what the renaming moves say most.
    Set<String> shown =
        step.keySet().stream()
            .sorted(
                Comparator.comparing((String name) -> !changed.contains(name))
                    .thenComparing(name -> Objects.equals(step.get(name), image.get(name))))
            .limit(ROWS)
            .collect(Collectors.toSet());
    List<List<String>> rows = new ArrayList<>();
    rows.add(
        List.of(
            "",
            breach.move().toString(),
            "its image is no step" + (perRule ? " of " + breach.move().rule().name() : "")));
    step.forEach(
        (name, value) -> {
          if (shown.contains(name)) {
            rows.add(List.of(name, value, requireNonNull(image.get(name))));
          }
        });
    List<String> lines = new ArrayList<>(Table.align(rows, "    "));
    if (step.size() > ROWS) {
      lines.add("  and " + Prose.count(step.size() - ROWS, "more value") + ", which --json lists");
    }
    return lines;
  }

  private static Map<String, String> column(Instance instance, State before, State after) {
    Map<String, String> values = new LinkedHashMap<>(Valuation.of(instance, before));
    Valuation.changes(instance, before, after)
        .forEach((name, value) -> values.merge(name, value, (old, next) -> old + " → " + next));
    return values;
  }
}
