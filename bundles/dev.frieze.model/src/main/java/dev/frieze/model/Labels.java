package dev.frieze.model;

import static java.util.stream.Collectors.joining;

import dev.frieze.automata.Pairs;
import dev.frieze.automata.pushdown.Move;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Spells a set of edge symbols in few labels, such as {@code any} and {@code [a b]/c}. */
public final class Labels {
  private Labels() {}

  /** The labels of a set of letter pairs. A side alone copies the letter. */
  public static List<String> ofPairs(Collection<Integer> pairs, Alphabet alphabet) {
    Map<Integer, Set<Integer>> outputs = new TreeMap<>();
    pairs.forEach(
        pair ->
            outputs
                .computeIfAbsent(Pairs.input(pair), in -> new TreeSet<>())
                .add(Pairs.output(pair)));
    Set<Integer> copied = new TreeSet<>();
    Map<Set<Integer>, Set<Integer>> inputs = new LinkedHashMap<>();
    Map<Set<Integer>, Long> uses =
        outputs.values().stream().collect(Collectors.groupingBy(set -> set, Collectors.counting()));
    outputs.forEach(
        (input, written) -> {
          if (written.equals(Set.of(input)) && uses.getOrDefault(written, 0L) == 1) {
            copied.add(input);
          } else {
            inputs.computeIfAbsent(written, set -> new TreeSet<>()).add(input);
          }
        });
    List<String> labels = new ArrayList<>();
    if (!copied.isEmpty()) {
      labels.add(ofLetters(copied, alphabet));
    }
    inputs.forEach(
        (written, read) ->
            labels.add(ofLetters(read, alphabet) + "/" + ofLetters(written, alphabet)));
    return labels;
  }

  /** The labels of some moves of a pushdown. Only those that treat the stack alike share one. */
  public static List<String> ofMoves(
      List<Integer> moves, Pattern.Stacked pattern, Alphabet alphabet) {
    Map<String, List<Integer>> pairs = new LinkedHashMap<>();
    for (int number : moves) {
      Move move = pattern.pushdown().moves().get(number);
      String effect =
          switch (move.kind()) {
            case STAY -> "";
            case PUSH -> " push " + pattern.stackSymbols().get(move.symbol());
            case POP -> " pop " + pattern.stackSymbols().get(move.symbol());
          };
      pairs.computeIfAbsent(effect, unused -> new ArrayList<>()).add(move.pair());
    }
    List<String> labels = new ArrayList<>();
    pairs.forEach(
        (effect, alike) -> ofPairs(alike, alphabet).forEach(label -> labels.add(label + effect)));
    return labels;
  }

  /** The label of a set of letters that is not empty. */
  public static String ofLetters(Collection<Integer> letters, Alphabet alphabet) {
    Set<Integer> members = new TreeSet<>(letters);
    if (members.size() == 1) {
      return alphabet.name(members.iterator().next());
    }
    if (members.size() == alphabet.size()) {
      return "any";
    }
    boolean negated = members.size() > 2 && 2 * members.size() > alphabet.size() + 1;
    return IntStream.range(0, alphabet.size())
        .filter(letter -> members.contains(letter) != negated)
        .mapToObj(alphabet::name)
        .collect(joining(" ", negated ? "[^" : "[", "]"));
  }
}
