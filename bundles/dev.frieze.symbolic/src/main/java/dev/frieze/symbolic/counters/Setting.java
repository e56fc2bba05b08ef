package dev.frieze.symbolic.counters;

import dev.frieze.model.Budget;
import dev.frieze.model.process.Instance;
import dev.frieze.model.process.Storage;
import dev.frieze.model.process.Type;
import dev.frieze.symbolic.local.Local;
import java.util.List;
import java.util.Optional;

/** What the parts of a translation share. */
record Setting(
    Instance source,
    Countability countability,
    Vocabulary vocabulary,
    List<Crowd> crowds,
    Budget budget) {
  /** That of a type of counted ids. */
  Optional<Crowd> crowd(Type type) {
    return crowds.stream().filter(crowd -> crowd.states().locals().isMember(type)).findFirst();
  }

  /** The local that a storage is, if its owners are counted. */
  Optional<Local> local(Storage storage) {
    return crowds.stream()
        .flatMap(crowd -> crowd.states().locals().of(storage).stream())
        .findFirst();
  }
}
