package dev.frieze.ide.exhibits;

import static java.util.stream.Collectors.joining;

import dev.frieze.analysis.Attempt;
import dev.frieze.automata.Word;
import dev.frieze.diagram.Graph;
import dev.frieze.diagram.Look;
import dev.frieze.diagram.Tint;
import dev.frieze.model.Budget;
import dev.frieze.model.NearMiss;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * What an exhibit makes of a word that the user typed.
 *
 * @param answer the images, or why there is none; then the run
 * @param run the states of one run: of the first image, or else one that gets furthest
 */
public record Trial(String answer, List<Integer> run, Look look) {
  public static final Trial NONE = new Trial("", List.of(), Look.PLAIN);

  private static final int IMAGES = 6;
  private static final int LETTERS = 1000;
  private static final Pattern TOKEN = Pattern.compile("`[^`]+`|\\S+");

  /** Letters stand between spaces or commas; those of one character may also be run together. */
  public static Trial of(Exhibit exhibit, String typed, Budget budget) {
    List<String> known = exhibit.alphabet().letters();
    List<String> names = letters(typed, known);
    Optional<String> unknown = names.stream().filter(name -> !known.contains(name)).findFirst();
    if (unknown.isPresent()) {
      return inWords("'" + unknown.get() + "' is no letter" + NearMiss.hint(unknown.get(), known));
    }
    if (names.size() > LETTERS) {
      return inWords("The word is too long; the limit is " + LETTERS + " letters.");
    }
    if (names.isEmpty()) {
      return NONE;
    }
    Word word = Word.tabulate(names.size(), i -> known.indexOf(names.get(i)));
    return Attempt.orElse(
        () -> of(exhibit, word, new Runs(exhibit, word, budget)),
        cause -> inWords("Unknown: " + cause.getMessage() + "."));
  }

  private static Trial of(Exhibit exhibit, Word word, Runs runs) {
    List<Word> images = runs.images(IMAGES + 1);
    if (images.isEmpty()) {
      List<Integer> run = runs.furthest();
      String why =
          run.size() > word.length()
              ? "no run accepts at its end"
              : "no run reads letter " + Math.max(1, run.size());
      return lit(exhibit, (exhibit.writes() ? "No image: " : "Rejected: ") + why, run, Tint.RED);
    }
    String answer =
        images.stream()
            .limit(IMAGES)
            .map(exhibit.alphabet()::spell)
            .collect(joining("\n→ ", "→ ", images.size() > IMAGES ? "\nand more" : ""));
    return lit(
        exhibit, exhibit.writes() ? answer : "Accepted", runs.writing(images.get(0)), Tint.ORANGE);
  }

  private static Trial lit(Exhibit exhibit, String answer, List<Integer> run, Tint tint) {
    Set<List<Integer>> steps = new HashSet<>();
    IntStream.range(1, run.size()).forEach(i -> steps.add(run.subList(i - 1, i + 1)));
    List<Graph.Edge> edges = exhibit.graph().edges();
    List<Integer> taken =
        IntStream.range(0, edges.size())
            .filter(i -> steps.contains(List.of(edges.get(i).from(), edges.get(i).to())))
            .boxed()
            .toList();
    String states =
        run.stream()
            .map(state -> exhibit.graph().vertices().get(state).name())
            .collect(joining(" "));
    return new Trial(
        answer + (run.isEmpty() ? "" : "\nrun: " + states), run, Look.of(tint, run, taken));
  }

  private static Trial inWords(String answer) {
    return new Trial(answer, List.of(), Look.PLAIN);
  }

  private static List<String> letters(String typed, List<String> known) {
    List<String> names = new ArrayList<>();
    for (MatchResult token : TOKEN.matcher(typed).results().toList()) {
      String whole = token.group().replaceFirst("^`(.+)`$", "$1");
      // The letters of a compiled process model have commas of their own.
      for (String name : known.contains(whole) ? List.of(whole) : List.of(whole.split(",", -1))) {
        List<String> characters = name.codePoints().mapToObj(Character::toString).toList();
        names.addAll(
            !known.contains(name) && known.containsAll(characters) ? characters : List.of(name));
      }
    }
    return names;
  }
}
