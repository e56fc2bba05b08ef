package dev.frieze.language.print;

import dev.frieze.model.Alphabet;
import dev.frieze.model.Condition;
import dev.frieze.model.Descriptions;
import dev.frieze.model.Goal;
import dev.frieze.model.Requirement;
import dev.frieze.model.Spelling;
import java.util.ArrayList;
import java.util.List;

/** Writes a {@code synthesize} member. */
public final class Goals {
  private Goals() {}

  public static String of(Goal goal, Alphabet alphabet) {
    List<String> lines = new ArrayList<>();
    List<String> waived =
        Condition.SYMMETRY.stream()
            .filter(usual -> !goal.requirements().contains(usual))
            .map(Condition::keyword)
            .toList();
    if (!waived.isEmpty()) {
      lines.add("waive " + String.join(", ", waived));
    }
    String previous = "";
    for (Requirement requirement : goal.requirements()) {
      if (requirement instanceof Condition condition && Condition.SYMMETRY.contains(condition)) {
        continue;
      }
      String clause = Descriptions.of(requirement, alphabet);
      String keyword = clause.substring(0, clause.indexOf(' '));
      boolean takesList =
          !(requirement instanceof Requirement.Instance
              || requirement instanceof Requirement.Generator);
      if (takesList && keyword.equals(previous)) {
        lines.add(lines.remove(lines.size() - 1) + "," + clause.substring(keyword.length()));
      } else {
        lines.add(clause);
      }
      previous = keyword;
    }
    goal.hint()
        .ifPresent(
            sizes ->
                lines.add(
                    "hint states "
                        + sizes.least()
                        + (sizes.most() == sizes.least() ? "" : ".." + sizes.most())));
    return "synthesize "
        + Spelling.name(goal.name())
        + (lines.isEmpty() ? "" : " " + Blocks.braced(lines));
  }
}
