package dev.frieze.language.lowering;

import dev.frieze.automata.Pairs;
import dev.frieze.automata.Tracks;
import dev.frieze.language.parsing.Nodes;
import dev.frieze.language.syntax.BoundedText;
import dev.frieze.language.syntax.Clause;
import dev.frieze.language.syntax.ConditionText;
import dev.frieze.language.syntax.Conditions;
import dev.frieze.language.syntax.ForbiddenText;
import dev.frieze.language.syntax.GeneratorText;
import dev.frieze.language.syntax.GoalText;
import dev.frieze.language.syntax.Hint;
import dev.frieze.language.syntax.InstanceText;
import dev.frieze.language.syntax.Step;
import dev.frieze.language.text.Limits;
import dev.frieze.language.text.Refusal;
import dev.frieze.language.text.Requirements;
import dev.frieze.model.Condition;
import dev.frieze.model.Goal;
import dev.frieze.model.NearMiss;
import dev.frieze.model.Requirement;
import dev.frieze.model.SourceRange;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Lowers the clauses of one {@code synthesize} block. */
public final class Clauses {
  private final Sides sides;
  private final Map<Condition, Boolean> stated = new EnumMap<>(Condition.class);
  private final Set<Requirement> others = new LinkedHashSet<>();
  private Optional<Goal.Sizes> hint = Optional.empty();

  private int forbidden;

  public Clauses(Sides sides) {
    this.sides = sides;
  }

  public Goal goal(GoalText goal) {
    goal.getClauses().forEach(this::add);
    List<Requirement> requirements = new ArrayList<>();
    for (Condition condition : Condition.values()) {
      if (stated.getOrDefault(condition, Condition.SYMMETRY.contains(condition))) {
        requirements.add(condition);
      }
    }
    requirements.addAll(others);
    return new Goal(goal.getName(), requirements, hint, Nodes.nameRange(goal));
  }

  private void add(Clause clause) {
    SourceRange range = Nodes.range(clause);
    if (clause instanceof Conditions conditions) {
      conditions.getConditions().forEach(condition -> state(condition, !conditions.isWaived()));
    } else if (clause instanceof InstanceText instance) {
      others.add(
          Requirements.instance(
              sides.word(instance.getInput().getLetters()),
              sides.word(instance.getOutput().getLetters()),
              range));
    } else if (clause instanceof GeneratorText generator) {
      List<List<Integer>> cycles =
          generator.getCycles().stream()
              .map(
                  cycle ->
                      cycle.getPositions().stream()
                          .map(digits -> Limits.count(digits, range))
                          .toList())
              .toList();
      others.add(Requirements.generator(Limits.count(generator.getLength(), range), cycles, range));
    } else if (clause instanceof ForbiddenText never) {
      for (Step step : never.getPairs()) {
        sides.symbols(step, Tracks.TWO).forEach(pair -> forbid(pair, range));
      }
    } else if (clause instanceof BoundedText bounded) {
      bounded
          .getLetters()
          .forEach(letter -> others.add(new Requirement.Bounded(sides.letter(letter))));
    } else if (clause instanceof Hint sizes) {
      int least = Limits.count(sizes.getLeast(), range);
      hint =
          Optional.of(
              Requirements.sizes(
                  least,
                  sizes.getMost() == null ? least : Limits.count(sizes.getMost(), range),
                  range));
    }
  }

  private void forbid(int pair, SourceRange range) {
    if (++forbidden > Limits.PAIRS) {
      throw new Refusal(range, "this goal forbids too many pairs; the limit is " + Limits.PAIRS);
    }
    others.add(new Requirement.Forbidden(Pairs.input(pair), Pairs.output(pair)));
  }

  private void state(ConditionText text, boolean required) {
    List<String> keywords = Arrays.stream(Condition.values()).map(Condition::keyword).toList();
    if (!keywords.contains(text.getWord())) {
      throw new Refusal(
          Nodes.range(text),
          "unknown condition '" + text.getWord() + "'" + NearMiss.hint(text.getWord(), keywords));
    }
    Boolean before =
        stated.put(Condition.valueOf(text.getWord().toUpperCase(Locale.ROOT)), required);
    if (before != null && before != required) {
      throw new Refusal(Nodes.range(text), "'" + text.getWord() + "' is both required and waived");
    }
  }
}
