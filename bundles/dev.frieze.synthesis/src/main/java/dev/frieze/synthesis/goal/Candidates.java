package dev.frieze.synthesis.goal;

import dev.frieze.automata.Allowance;
import dev.frieze.automata.Automaton;
import dev.frieze.automata.Languages;
import dev.frieze.automata.Samples;
import dev.frieze.automata.Tracks;
import dev.frieze.automata.Transducer;
import dev.frieze.automata.Word;
import dev.frieze.model.Condition;
import dev.frieze.model.Requirement;
import dev.frieze.symmetry.Structure;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * What the requirements alone leave open for each word. It remembers its answers, for one thread.
 */
public final class Candidates {
  /** How many words of a generator's length are spelled out. */
  private static final int SPELLED = 256;

  /** Instances of up to so many words are coloured. */
  private static final int COLOURED = 4096;

  private final Problem problem;
  private final Allowance allowance;
  private final Transducer allowed;
  private final Map<Word, Automaton> images = new HashMap<>();
  private final Map<Integer, Optional<WordColouring>> colourings = new HashMap<>();

  /** The problem must be {@link Problem#deterministic}. */
  public Candidates(Problem problem, Allowance allowance) {
    this.problem = problem;
    this.allowance = allowance;
    int[] pairs = problem.pairs();
    this.allowed =
        new Transducer(Automaton.universal(pairs.length).relabel(i -> pairs[i]).build(allowance))
            .within(problem.structure().valid(), allowance);
  }

  public Problem problem() {
    return problem;
  }

  /** The pairs of valid words that use no forbidden pair of letters. */
  public Transducer allowed() {
    return allowed;
  }

  /** The words that a valid word may map to. */
  public Automaton images(Word word) {
    return images.computeIfAbsent(word, this::narrow);
  }

  /** The words that may map to a valid word. */
  public Automaton sources(Word word) {
    return allowed
        .inverse(allowance)
        .image(Automaton.of(word), Tracks.ONE)
        .build(allowance)
        .minimal(allowance);
  }

  /** Words of pairs that every answer accepts: the instances, and samples of the generators. */
  public List<Word> forced() {
    Set<Word> forced = new LinkedHashSet<>();
    problem
        .all(Requirement.Instance.class)
        .forEach(pair -> forced.add(Word.zip(pair.input(), pair.output())));
    for (Requirement.Generator generator : problem.all(Requirement.Generator.class)) {
      words(generator.length()).forEach(word -> forced.add(Word.zip(word, generator.apply(word))));
    }
    return List.copyOf(forced);
  }

  /** The valid words of a length or, where they are many, those of some steps and some others. */
  public List<Word> words(int length) {
    Structure structure = problem.structure();
    List<Word> all = Samples.ofLength(structure.valid(), length, SPELLED + 1, allowance);
    if (all.size() <= SPELLED) {
      return all;
    }
    Function<Automaton, Stream<Word>> spanning =
        language -> Samples.spanning(language, length, allowance).stream();
    return Stream.concat(
            spanning
                .apply(structure.steps().pairs())
                .flatMap(step -> Stream.of(step.input(), step.output())),
            spanning.apply(structure.valid()))
        .distinct()
        .limit(SPELLED)
        .toList();
  }

  private Automaton narrow(Word word) {
    List<List<Word>> limits = new ArrayList<>();
    for (Requirement.Generator generator : problem.all(Requirement.Generator.class)) {
      if (generator.length() == word.length()) {
        limits.add(List.of(generator.apply(word)));
      }
    }
    for (Requirement.Instance instance : problem.all(Requirement.Instance.class)) {
      if (problem.requires(Condition.FUNCTION) && instance.input().equals(word)) {
        limits.add(List.of(instance.output()));
      }
    }
    colourings
        .computeIfAbsent(
            word.length(), length -> WordColouring.of(problem, length, COLOURED, allowance))
        .map(colouring -> colouring.alike(word))
        .filter(alike -> alike.size() <= SPELLED)
        .ifPresent(limits::add);
    Automaton open = allowed.image(Automaton.of(word), Tracks.ONE).build(allowance);
    for (List<Word> limit : limits) {
      open =
          Languages.intersection(
                  Languages.union(limit.stream().map(Automaton::of).toList(), allowance), open)
              .build(allowance);
    }
    return open.minimal(allowance);
  }
}
