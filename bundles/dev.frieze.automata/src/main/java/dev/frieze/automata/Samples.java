package dev.frieze.automata;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** Picks words out of a language. */
public final class Samples {
  private Samples() {}

  /** The first words of one length, up to so many. The automaton must be deterministic. */
  public static List<Word> ofLength(Automaton language, int length, int most, Allowance allowance) {
    Automaton layers = Languages.withLength(language, length, length).build(allowance);
    List<Word> words = new ArrayList<>();
    if (layers.isEmpty()) {
      return words;
    }
    int[] states = new int[length + 1];
    int[] edges = new int[length + 1];
    int depth = 0;
    while (depth >= 0 && words.size() < most) {
      if (depth == length) {
        words.add(Word.tabulate(length, i -> layers.symbol(edges[i] - 1)));
        depth--;
      } else if (edges[depth] == layers.endEdge(states[depth])) {
        depth--;
      } else {
        states[depth + 1] = layers.target(edges[depth]++);
        depth++;
        edges[depth] = layers.firstEdge(states[depth]);
      }
    }
    return words;
  }

  /**
   * A shortest word through each edge and to each accepting state, shortest first. Counted edge by
   * edge, every run is an affine combination of theirs, so a linear equation between the counts
   * that holds on these words holds on the whole language.
   */
  public static List<Word> spanning(Automaton language, Allowance allowance) {
    Word[] before = shortestPaths(language, true, allowance);
    Word[] after = shortestPaths(language.reverse(), false, allowance);
    Set<Word> words = new TreeSet<>();
    long bytes = 0;
    for (int state = 0; state < language.states(); state++) {
      if (language.accepts(state)) {
        words.add(before[state]);
      }
      for (int edge = language.firstEdge(state); edge < language.endEdge(state); edge++) {
        Word word =
            before[state]
                .concat(Word.of(language.symbol(edge)))
                .concat(after[language.target(edge)]);
        bytes += words.add(word) ? 80 + 4L * word.length() : 0;
      }
      allowance.permit(bytes);
    }
    return List.copyOf(words);
  }

  private static Word[] shortestPaths(Automaton automaton, boolean forwards, Allowance allowance) {
    Word[] paths = new Word[automaton.states()];
    IntList queue = new IntArrayList(automaton.starts());
    for (int start : automaton.starts()) {
      paths[start] = Word.of();
    }
    long bytes = 0;
    for (int i = 0; i < queue.size(); i++) {
      Word path = paths[queue.getInt(i)];
      bytes += 40 + 4L * path.length();
      allowance.permit(bytes);
      automaton.forEachEdge(
          queue.getInt(i),
          (symbol, to) -> {
            if (paths[to] == null) {
              paths[to] = forwards ? path.concat(Word.of(symbol)) : Word.of(symbol).concat(path);
              queue.add(to);
            }
          });
    }
    return paths;
  }
}
