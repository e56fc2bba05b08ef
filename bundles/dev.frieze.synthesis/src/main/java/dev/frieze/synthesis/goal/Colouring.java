package dev.frieze.synthesis.goal;

import dev.frieze.automata.Allowance;
import dev.frieze.automata.Samples;
import dev.frieze.automata.Tuples;
import dev.frieze.automata.Word;
import dev.frieze.model.Condition;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Colour refinement on the instance of one length. An automorphism keeps colours, so a word can map
 * only to the words of its own.
 */
final class Colouring {
  private static final int MOST_WORDS = 4096;
  private static final int MOST_STEPS = 16 * MOST_WORDS;

  private Colouring() {}

  /** For each valid word, those of its colour. Empty where the instance is too large. */
  static Map<Word, List<Word>> classes(Problem problem, int length, Allowance allowance) {
    List<Word> words =
        Samples.ofLength(problem.structure().valid(), length, MOST_WORDS + 1, allowance);
    if (words.size() > MOST_WORDS) {
      return Map.of();
    }
    List<Word> steps =
        Samples.ofLength(problem.structure().steps().pairs(), length, MOST_STEPS + 1, allowance);
    if (steps.size() > MOST_STEPS) {
      return Map.of();
    }
    // A successor is listed as itself, a predecessor as its complement.
    List<IntList> neighbours =
        Stream.<IntList>generate(IntArrayList::new).limit(words.size()).toList();
    for (Word step : steps) {
      int from = Collections.binarySearch(words, step.input());
      int to = Collections.binarySearch(words, step.output());
      neighbours.get(from).add(to);
      neighbours.get(to).add(~from);
    }
    Tuples palette = new Tuples();
    boolean counts = problem.requires(Condition.COUNTS);
    int[] colours =
        refine(
            words.stream()
                .mapToInt(word -> counts ? palette.number(Referee.sorted(word).toArray()) : 0)
                .toArray(),
            neighbours,
            allowance);
    Map<Integer, List<Word>> byColour = new HashMap<>();
    Map<Word, List<Word>> classes = new HashMap<>();
    for (int i = 0; i < words.size(); i++) {
      List<Word> alike = byColour.computeIfAbsent(colours[i], colour -> new ArrayList<>());
      alike.add(words.get(i));
      classes.put(words.get(i), alike);
    }
    return classes;
  }

  private static int[] refine(int[] initial, List<IntList> neighbours, Allowance allowance) {
    int[] colours = initial;
    for (int count = 0; ; ) {
      Tuples palette = new Tuples();
      int[] next = new int[colours.length];
      for (int word = 0; word < next.length; word++) {
        IntList around = neighbours.get(word);
        int[] signature = new int[around.size() + 1];
        for (int i = 0; i < around.size(); i++) {
          int other = around.getInt(i);
          signature[i + 1] = other >= 0 ? colours[other] : ~colours[~other];
        }
        Arrays.sort(signature, 1, signature.length);
        signature[0] = colours[word];
        next[word] = palette.number(signature);
      }
      allowance.permit(palette.bytes());
      if (palette.size() == count) {
        return next;
      }
      count = palette.size();
      colours = next;
    }
  }
}
