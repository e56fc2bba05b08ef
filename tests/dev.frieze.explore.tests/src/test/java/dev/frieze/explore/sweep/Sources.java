package dev.frieze.explore.sweep;

import dev.frieze.analysis.Result;
import dev.frieze.explore.Explored;
import dev.frieze.model.process.Instance;
import dev.frieze.model.process.ProcessSystem;
import dev.frieze.oracle.Folders;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;

/** Reads the models of these tests. */
final class Sources {
  private Sources() {}

  static Instance instance(String text) {
    return instance(text, Map.of());
  }

  static Instance instance(String text, Map<String, Long> parameters) {
    return Instance.of((ProcessSystem) Explored.read(text), parameters);
  }

  static String example(String name) {
    try {
      return Files.readString(Folders.EXAMPLES.resolve(name + ".frieze"));
    } catch (IOException unreadable) {
      throw new UncheckedIOException(unreadable);
    }
  }

  static Result last(List<Result> results) {
    return results.get(results.size() - 1);
  }
}
