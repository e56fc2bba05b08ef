package dev.frieze.synthesis.goal;

import dev.frieze.automata.Allowance;
import dev.frieze.automata.Word;
import dev.frieze.model.Condition;
import dev.frieze.model.Requirement;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Splits a search for a symmetry into cases, by what it might do on one small instance. Once one
 * word is given an image most others follow, and known images make a large transducer easy to find.
 */
public final class Hunches {
  private static final int MOST_WORDS = 256;

  /** Long enough to show how a pattern goes on, and short enough to leave few cases. */
  private static final List<Integer> LENGTHS = List.of(4, 5, 6, 3);

  private static final int WORDS_TRIED = 16;
  private static final int MOST_CASES = 24;

  private Hunches() {}

  /** The problem, each time with the requirements that follow from moving one word somewhere. */
  public static List<Problem> of(Problem problem, Allowance allowance) {
    if (!problem.all(Requirement.Generator.class).isEmpty()) {
      return List.of();
    }
    for (int length : LENGTHS) {
      List<List<Word>> cases =
          WordColouring.of(problem, length, MOST_WORDS, allowance)
              .map(Hunches::cases)
              .orElse(List.of());
      if (!cases.isEmpty()) {
        return cases.stream().map(pairs -> assuming(problem, pairs)).toList();
      }
    }
    return List.of();
  }

  /** What permutes positions on some words is taken to do so on all. */
  private static Problem assuming(Problem problem, List<Word> pairs) {
    List<Requirement> requirements = new ArrayList<>(problem.requirements());
    permutation(pairs)
        .ifPresentOrElse(
            generator -> requirements.addAll(List.of(generator, Condition.PERMUTATION)),
            () ->
                pairs.forEach(
                    pair ->
                        requirements.add(new Requirement.Instance(pair.input(), pair.output()))));
    return problem.requiring(requirements);
  }

  /** The permutation of positions that explains the pairs, if exactly one does. */
  private static Optional<Requirement> permutation(List<Word> pairs) {
    int length = pairs.get(0).length();
    List<Word> columns =
        IntStream.range(0, length)
            .mapToObj(i -> Word.tabulate(pairs.size(), row -> pairs.get(row).at(i)))
            .toList();
    List<Word> written = columns.stream().map(Word::output).toList();
    List<Integer> destinations =
        columns.stream().map(column -> written.indexOf(column.input())).toList();
    if (destinations.contains(-1) || Set.copyOf(destinations).size() < length) {
      return Optional.empty();
    }
    List<List<Integer>> cycles = new ArrayList<>();
    BitSet seen = new BitSet();
    for (int first = 0; first < length; first = seen.nextClearBit(first)) {
      List<Integer> cycle = new ArrayList<>();
      for (int position = first; !seen.get(position); position = destinations.get(position)) {
        seen.set(position);
        cycle.add(position);
      }
      cycles.add(cycle);
    }
    return Optional.of(new Requirement.Generator(length, cycles));
  }

  /** Moves the word that decides the most others. */
  private static List<List<Word>> cases(WordColouring instance) {
    return instance.active().stream()
        .map(instance::alike)
        .filter(alike -> alike.size() > 1)
        .distinct()
        .sorted(Comparator.comparingInt(alike -> -alike.size()))
        .limit(WORDS_TRIED)
        .max(
            Comparator.comparingInt(alike -> instance.following(alike.get(0), alike.get(0)).size()))
        .stream()
        .flatMap(
            alike -> alike.stream().skip(1).map(image -> instance.following(alike.get(0), image)))
        .filter(pairs -> !pairs.isEmpty())
        .limit(MOST_CASES)
        .toList();
  }
}
