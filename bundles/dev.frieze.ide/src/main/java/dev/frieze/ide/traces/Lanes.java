package dev.frieze.ide.traces;

import dev.frieze.model.process.Family;
import dev.frieze.model.process.Instance;
import dev.frieze.model.process.State;
import dev.frieze.model.process.Type;
import dev.frieze.model.process.Valuation;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;

/** Sorts an instance's variables into lanes: the shared ones first, then each process's own. */
final class Lanes {

  private final Instance instance;
  private final List<Column> columns = new ArrayList<>();

  /** For each column, its name in a {@link Valuation}. */
  private final List<String> keys = new ArrayList<>();

  Lanes(Instance instance) {
    this.instance = instance;
    Map<String, List<String>> locals = new LinkedHashMap<>();
    for (Family family : instance.system().families()) {
      IntStream.range(0, instance.size(family))
          .forEach(index -> locals.put(new Type.Id(family).spell(index), new ArrayList<>()));
    }
    for (String key : Valuation.of(instance, instance.firstInitial()).keySet()) {
      IntStream.range(0, key.length())
          .filter(at -> key.charAt(at) == '.')
          .mapToObj(at -> locals.get(key.substring(0, at)))
          .filter(Objects::nonNull)
          .findFirst()
          .ifPresentOrElse(own -> own.add(key), () -> add(new Column(Column.SHARED, key), key));
    }
    locals.forEach(
        (process, own) -> {
          own.forEach(key -> add(new Column(process, key.substring(process.length() + 1)), key));
          if (own.isEmpty()) {
            add(new Column(process, ""), "");
          }
        });
  }

  Instance instance() {
    return instance;
  }

  List<Column> columns() {
    return List.copyOf(columns);
  }

  List<String> values(State state) {
    Map<String, String> valuation = Valuation.of(instance, state);
    return keys.stream().map(key -> valuation.getOrDefault(key, "")).toList();
  }

  private void add(Column column, String key) {
    columns.add(column);
    keys.add(key);
  }
}
