package dev.frieze.explore.words;

import dev.frieze.automata.Automaton;
import dev.frieze.explore.canon.Canon;
import dev.frieze.explore.search.Space;
import dev.frieze.model.Budget;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** The initial words whose letters are in order within each class: every orbit has one. */
final class SortedWords implements Space.Starts {
  private final Automaton words;
  private final Budget budget;

  /** For each position, the one before it in its class, or -1. */
  private final int[] previous;

  /** The automaton is minimal, and has only words of the length. */
  SortedWords(Automaton words, int length, List<List<Integer>> classes, Budget budget) {
    this.words = words;
    this.budget = budget;
    previous = new int[length];
    Arrays.fill(previous, -1);
    for (List<Integer> members : classes) {
      IntStream.range(1, members.size())
          .forEach(i -> previous[members.get(i)] = members.get(i - 1));
    }
  }

  @Override
  public void forEach(Canon canon, Consumer<long[]> representatives) {
    if (!words.isEmpty()) {
      extend(new int[previous.length], 0, 0, word -> representatives.accept(canon.of(word)));
    }
  }

  private void extend(int[] word, int position, int state, Consumer<int[]> receiver) {
    if (position == word.length) {
      receiver.accept(word);
      return;
    }
    int least = previous[position] < 0 ? 0 : word[previous[position]];
    if (least > 0) {
      budget.check();
    }
    for (int edge = words.firstEdge(state, least); edge < words.endEdge(state); edge++) {
      word[position] = words.symbol(edge);
      extend(word, position + 1, words.target(edge), receiver);
    }
  }
}
