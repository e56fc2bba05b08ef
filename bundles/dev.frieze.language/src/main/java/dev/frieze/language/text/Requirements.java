package dev.frieze.language.text;

import dev.frieze.automata.Word;
import dev.frieze.model.Goal;
import dev.frieze.model.Requirement;
import dev.frieze.model.SourceRange;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Makes the requirements of a goal from their parts, and refuses those that are malformed. */
public final class Requirements {
  private Requirements() {}

  public static Requirement instance(Word input, Word output, SourceRange range) {
    if (input.length() != output.length()) {
      throw new Refusal(
          range,
          "a pattern keeps the length, but these words have "
              + input.length()
              + " and "
              + output.length()
              + " letters");
    }
    if (input.length() > Limits.COUNT) {
      throw new Refusal(
          range, "these words are too long; the limit is " + Limits.COUNT + " letters");
    }
    return new Requirement.Instance(input, output);
  }

  public static Requirement generator(int length, List<List<Integer>> cycles, SourceRange range) {
    Set<Integer> seen = new HashSet<>();
    for (List<Integer> cycle : cycles) {
      for (int position : cycle) {
        if (position >= length) {
          throw new Refusal(
              range,
              "a word of length "
                  + length
                  + " has no position "
                  + position
                  + "; positions count from 0");
        }
        if (!seen.add(position)) {
          throw new Refusal(
              range, "position " + position + " occurs twice; the cycles must be disjoint");
        }
      }
    }
    return new Requirement.Generator(length, cycles);
  }

  public static Goal.Sizes sizes(int least, int most, SourceRange range) {
    if (least > most) {
      throw new Refusal(range, "this range is empty; write the smaller size first");
    }
    return new Goal.Sizes(least, most);
  }
}
