package dev.frieze.ide.exhibits;

import dev.frieze.automata.Pairs;
import dev.frieze.automata.Word;
import dev.frieze.automata.pushdown.Move;
import dev.frieze.model.Budget;
import dev.frieze.model.Exhausted;
import dev.frieze.model.Verdict;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** All runs of an exhibit on one word, as layers of configurations. */
final class Runs {
  private static final int CONFIGURATIONS = 200_000;

  /** A stack is a number: 0 is the empty one, and each other is a symbol on a smaller number. */
  private record Top(int symbol, int below, int height) {}

  private record Configuration(int state, int stack) {}

  private record Step(Configuration from, int written, Configuration to) {}

  private final Exhibit exhibit;
  private final Word word;
  private final List<Top> stacks = new ArrayList<>(List.of(new Top(-1, 0, 0)));
  private final Map<Top, Integer> numbers = new HashMap<>();
  private final Set<Configuration> starts = new LinkedHashSet<>();

  /** For each position, the steps that read its letter. */
  private final List<List<Step>> layers = new ArrayList<>();

  /** The same, without the steps that are on no accepting run. */
  private final List<List<Step>> useful = new ArrayList<>();

  Runs(Exhibit exhibit, Word word, Budget budget) {
    this.exhibit = exhibit;
    this.word = word;
    Arrays.stream(exhibit.control().starts()).forEach(q -> starts.add(new Configuration(q, 0)));
    Set<Configuration> reached = starts;
    for (int position = 0, size = 0; position < word.length(); position++) {
      budget.check();
      layers.add(steps(reached, position));
      reached = ends(layers.get(position).stream());
      size += reached.size();
      if (size > CONFIGURATIONS) {
        throw new Exhausted(Verdict.Unknown.BOUND, "the word has too many runs; try a shorter one");
      }
    }
    Set<Configuration> wanted =
        reached.stream()
            .filter(end -> end.stack() == 0 && exhibit.control().accepts(end.state()))
            .collect(Collectors.toSet());
    for (int position = word.length() - 1; position >= 0; position--) {
      Set<Configuration> targets = wanted;
      useful.add(0, layers.get(position).stream().filter(s -> targets.contains(s.to())).toList());
      wanted = useful.get(0).stream().map(Step::from).collect(Collectors.toSet());
    }
  }

  /** The least few images. */
  List<Word> images(int most) {
    List<Word> images = new ArrayList<>();
    collect(starts, new int[word.length()], 0, most, images);
    return images;
  }

  /** The states of an accepting run that writes an image. */
  List<Integer> writing(Word image) {
    List<List<Step>> writing = new ArrayList<>();
    Set<Configuration> reached = starts;
    for (int position = 0; position < word.length(); position++) {
      writing.add(writing(reached, position, image.at(position)).toList());
      reached = ends(writing.get(position).stream());
    }
    return backwards(writing);
  }

  /** The states of a run that reads as much of the word as any does. */
  List<Integer> furthest() {
    return backwards(layers.stream().takeWhile(layer -> !layer.isEmpty()).toList());
  }

  private List<Integer> backwards(List<List<Step>> steps) {
    if (steps.isEmpty()) {
      return starts.stream().limit(1).map(Configuration::state).toList();
    }
    Configuration at = steps.get(steps.size() - 1).get(0).to();
    Deque<Integer> run = new ArrayDeque<>(List.of(at.state()));
    for (int position = steps.size() - 1; position >= 0; position--) {
      Configuration to = at;
      at =
          steps.get(position).stream()
              .filter(s -> s.to().equals(to))
              .findFirst()
              .orElseThrow()
              .from();
      run.push(at.state());
    }
    return List.copyOf(run);
  }

  private void collect(Set<Configuration> at, int[] image, int position, int most, List<Word> all) {
    if (position == image.length) {
      all.add(Word.of(image));
      return;
    }
    IntStream letters =
        useful.get(position).stream().filter(s -> at.contains(s.from())).mapToInt(Step::written);
    for (int letter : letters.distinct().sorted().toArray()) {
      if (all.size() < most) {
        image[position] = letter;
        collect(ends(writing(at, position, letter)), image, position + 1, most, all);
      }
    }
  }

  private Stream<Step> writing(Set<Configuration> from, int position, int letter) {
    return useful.get(position).stream()
        .filter(step -> step.written() == letter && from.contains(step.from()));
  }

  private List<Step> steps(Set<Configuration> reached, int position) {
    List<Step> steps = new ArrayList<>();
    for (Configuration from : reached) {
      exhibit
          .control()
          .forEachEdge(
              from.state(),
              (symbol, to) -> {
                Move move = exhibit.moves().apply(symbol);
                int stack = Pairs.input(move.pair()) == word.at(position) ? after(from, move) : -1;
                // A stack that is higher than the rest of the word is long cannot be emptied.
                if (stack >= 0 && stacks.get(stack).height() < word.length() - position) {
                  steps.add(
                      new Step(from, Pairs.output(move.pair()), new Configuration(to, stack)));
                }
              });
    }
    return steps;
  }

  /** The stack after a move, or -1 if the move is blocked. */
  private int after(Configuration from, Move move) {
    Top top = stacks.get(from.stack());
    return switch (move.kind()) {
      case STAY -> from.stack();
      case POP -> top.symbol() == move.symbol() ? top.below() : -1;
      case PUSH ->
          numbers.computeIfAbsent(
              new Top(move.symbol(), from.stack(), top.height() + 1),
              pushed -> {
                stacks.add(pushed);
                return stacks.size() - 1;
              });
    };
  }

  private static Set<Configuration> ends(Stream<Step> steps) {
    return steps.map(Step::to).collect(Collectors.toCollection(LinkedHashSet::new));
  }
}
