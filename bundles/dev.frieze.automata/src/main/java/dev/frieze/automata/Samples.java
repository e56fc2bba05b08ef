package dev.frieze.automata;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;

/** Picks words out of a language. */
public final class Samples {
  private Samples() {}

  /** The first words of one length, up to so many. */
  public static List<Word> ofLength(Automaton language, int length, int most, Allowance allowance) {
    Automaton slice = Languages.ofLength(language, length, allowance);
    Automaton layers = slice.isDeterministic() ? slice : slice.minimal(allowance);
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
        if (words.size() % 1024 == 0) {
          allowance.permit((48 + 4L * length) * words.size());
        }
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
   * The spanning words among those of one length. They decide any equation between two positions.
   */
  public static List<Word> spanning(Automaton language, int length, Allowance allowance) {
    return spanning(Languages.ofLength(language, length, allowance), allowance);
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

  /**
   * The position of each state of an automaton whose words have one length, numbered breadth first.
   */
  public static int[] depths(Automaton layers) {
    int[] depths = new int[layers.states()];
    for (int state = 0; state < layers.states(); state++) {
      int next = depths[state] + 1;
      layers.forEachEdge(state, (symbol, to) -> depths[to] = next);
    }
    return depths;
  }

  /** Some short words: up to so many of each length up to a limit. */
  public static List<Word> scattered(Automaton language, int longest, int perLength) {
    return scattered(language, 0, longest, perLength, bytes -> {});
  }

  /**
   * Up to so many words of each length in a range, by random walks that are the same every time.
   */
  public static List<Word> scattered(
      Automaton language, int least, int most, int perLength, Allowance allowance) {
    Random random = new Random(1);
    Set<Word> words = new TreeSet<>();
    Endings endings = new Endings(language, allowance);
    for (int length = least; length <= most; length++) {
      int[] starts = endings.starts(length);
      for (int i = 0; i < perLength && starts.length > 0; i++) {
        int state = starts[random.nextInt(starts.length)];
        int[] symbols = new int[length];
        for (int position = 0; position < length; position++) {
          int edge = randomEdge(language, state, endings.after(length - position - 1), random);
          symbols[position] = language.symbol(edge);
          state = language.target(edge);
        }
        words.add(Word.of(symbols));
      }
    }
    return List.copyOf(words);
  }

  /** The state must have an edge to one of the targets. */
  private static int randomEdge(Automaton language, int state, BitSet targets, Random random) {
    int edge;
    do {
      edge = random.nextInt(language.firstEdge(state), language.endEdge(state));
    } while (!targets.get(language.target(edge)));
    return edge;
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
