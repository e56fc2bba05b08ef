package dev.frieze.oracle;

import dev.frieze.automata.Pairs;
import dev.frieze.automata.Word;
import dev.frieze.model.Action;
import dev.frieze.model.Condition;
import dev.frieze.model.Requirement;
import dev.frieze.model.WordSystem;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The graph of a system at one length, and the definitions of what a pattern may be asked. */
public final class OneLength {
  private final int length;
  private final Set<Word> valid = new LinkedHashSet<>();
  private final Map<Word, Set<Word>> steps = new HashMap<>();

  public OneLength(WordSystem system, List<Action> actions, int length) {
    this.length = length;
    Brute.words(system.alphabet().size(), length).stream()
        .filter(word -> Brute.accepts(system.valid(), word))
        .forEach(valid::add);
    for (Word word : valid) {
      steps.put(
          word,
          actions.stream()
              .flatMap(action -> Brute.images(action.steps(), word).stream())
              .filter(valid::contains)
              .collect(Collectors.toSet()));
    }
  }

  public OneLength(WordSystem system, int length) {
    this(system, system.actions(), length);
  }

  public Set<Word> valid() {
    return valid;
  }

  public Set<Word> successors(Word word) {
    return steps.getOrDefault(word, Set.of());
  }

  /** The words that take part in a step. */
  public Set<Word> active() {
    return valid.stream()
        .filter(word -> !successors(word).isEmpty())
        .flatMap(word -> Stream.concat(Stream.of(word), successors(word).stream()))
        .collect(Collectors.toSet());
  }

  /**
   * Whether a relation maps valid words to valid words and meets requirements. No length shows a
   * bound.
   */
  public boolean meets(Meanings.Relation relation, List<? extends Requirement> requirements) {
    List<Word> pairs =
        valid.stream()
            .flatMap(word -> relation.apply(word).stream().map(image -> Word.zip(word, image)))
            .toList();
    return pairs.stream().allMatch(pair -> valid.contains(pair.output()))
        && requirements.stream().allMatch(requirement -> meets(pairs, requirement));
  }

  private boolean meets(List<Word> pairs, Requirement requirement) {
    if (requirement instanceof Requirement.Instance instance) {
      return !valid.contains(instance.input())
          || pairs.contains(Word.zip(instance.input(), instance.output()));
    }
    if (requirement instanceof Requirement.Generator generator) {
      return generator.length() != length
          || Set.copyOf(pairs)
              .equals(
                  valid.stream()
                      .map(word -> Word.zip(word, generator.apply(word)))
                      .collect(Collectors.toSet()));
    }
    if (requirement instanceof Requirement.Forbidden never) {
      return pairs.stream()
          .flatMapToInt(pair -> Arrays.stream(pair.toArray()))
          .noneMatch(pair -> pair == Pairs.of(never.input(), never.output()));
    }
    return !(requirement instanceof Condition condition) || holds(pairs, condition);
  }

  private boolean holds(List<Word> pairs, Condition condition) {
    long inputs = pairs.stream().map(Word::input).distinct().count();
    long outputs = pairs.stream().map(Word::output).distinct().count();
    return switch (condition) {
      case FUNCTION -> inputs == pairs.size();
      case TOTAL -> inputs == valid.size();
      case INJECTIVE -> outputs == pairs.size();
      case SURJECTIVE -> outputs == valid.size();
      case HOMOMORPHISM -> keepsSteps(pairs);
      case COUNTS -> pairs.stream().allMatch(pair -> sameColumns(List.of(pair)));
      case PERMUTATION -> sameColumns(pairs);
    };
  }

  private boolean keepsSteps(List<Word> pairs) {
    Map<Word, List<Word>> byInput = pairs.stream().collect(Collectors.groupingBy(Word::input));
    return pairs.stream()
        .allMatch(
            from ->
                successors(from.input()).stream()
                    .flatMap(next -> byInput.getOrDefault(next, List.of()).stream())
                    .allMatch(to -> successors(from.output()).contains(to.output())));
  }

  private boolean sameColumns(List<Word> pairs) {
    Function<IntUnaryOperator, List<Word>> columns =
        side ->
            IntStream.range(0, length)
                .mapToObj(
                    i -> Word.tabulate(pairs.size(), row -> side.applyAsInt(pairs.get(row).at(i))))
                .sorted()
                .toList();
    return columns.apply(Pairs::input).equals(columns.apply(Pairs::output));
  }
}
