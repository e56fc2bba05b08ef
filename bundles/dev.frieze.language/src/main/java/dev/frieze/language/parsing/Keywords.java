package dev.frieze.language.parsing;

import java.util.List;
import java.util.stream.Stream;

/** The words that open members, at each level. */
public final class Keywords {
  public static final List<String> WORD_ONLY =
      List.of("letters", "valid", "initial", "action", "transducer", "pushdown");

  public static final List<String> PROCESS_ONLY =
      List.of(
          "param",
          "type",
          "var",
          "channel",
          "define",
          "process",
          "property",
          "fair",
          "progress",
          "halt",
          "service");

  public static final List<String> PROCESS_MEMBERS =
      Stream.concat(PROCESS_ONLY.stream(), Stream.of("invariant", "symmetry", "synthesize"))
          .toList();

  /** Those of the members of a process. */
  public static final List<String> LOCAL_MEMBERS = List.of("var", "define", "rule", "fair");

  private Keywords() {}
}
