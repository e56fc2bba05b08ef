package dev.frieze.oracle.process;

import java.util.List;
import java.util.stream.Stream;

/**
 * A type of a generated model.
 *
 * @param size how many values it has at the default parameters
 * @param constants values that are written without naming a process
 */
record Sort(String text, int size, List<String> constants) {
  static final Sort BOOL = new Sort("bool", 2, List.of("false", "true"));
  static final Sort PC = new Sort("{a, b, c}", 3, List.of("a", "b", "c"));
  static final Sort COLOUR = new Sort("{red, blue}", 2, List.of("red", "blue"));
  static final Sort NUMBER = new Sort("0..2", 3, List.of("0", "1", "2"));
  static final Sort SIGNED = new Sort("-1..1", 3, List.of("0", "-1", "1"));
  static final Sort GROWING = new Sort("0..n", 4, List.of("0", "1", "n"));
  static final Sort P = new Sort("P", 3, List.of());
  static final Sort Q = new Sort("Q", 2, List.of());

  boolean isId() {
    return constants.isEmpty();
  }

  boolean isOptional() {
    return text.endsWith("?");
  }

  boolean isNumber() {
    return equals(NUMBER) || equals(SIGNED) || equals(GROWING);
  }

  Sort optional() {
    return new Sort(
        text + "?", size + 1, Stream.concat(Stream.of("none"), constants.stream()).toList());
  }

  Sort present() {
    return isOptional()
        ? new Sort(text.replace("?", ""), size - 1, constants.subList(1, constants.size()))
        : this;
  }
}
