package dev.frieze.synthesis.guess;

import dev.frieze.automata.Automaton;
import dev.frieze.automata.Pairs;
import dev.frieze.synthesis.sat.Formula;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/**
 * Demands that a sketch relate each valid word to one word at most, at all lengths at once. It
 * follows two runs on the same word, and forbids both to accept once they have parted.
 */
final class Unambiguity {
  private final Sketch sketch;
  private final Formula formula;
  private final int states;

  private Unambiguity(Sketch sketch) {
    this.sketch = sketch;
    this.formula = sketch.formula();
    this.states = sketch.states();
  }

  /** The valid words must come as a deterministic automaton. */
  static void demand(Sketch sketch, Automaton valid) {
    new Unambiguity(sketch).demand(valid);
  }

  private void demand(Automaton valid) {
    int[][] together = new int[valid.states()][];
    int[][][] parted = new int[valid.states()][][];
    Arrays.setAll(together, word -> formula.variables(states));
    Arrays.setAll(parted, word -> symmetric());
    int[] start = sketch.start();
    for (int state = 0; state < states; state++) {
      formula.implies(start[state], together[0][state]);
    }
    Map<Integer, int[][]> reading = new HashMap<>();
    for (int word = 0; word < valid.states(); word++) {
      for (int edge = valid.firstEdge(word); edge < valid.endEdge(word); edge++) {
        int letter = valid.symbol(edge);
        int next = valid.target(edge);
        int[][] reads = reading.computeIfAbsent(letter, this::reading);
        step(together[word], reads, together[next]);
        part(together[word], letter, parted[next]);
        stepBoth(parted[word], reads, parted[next]);
      }
      for (int one = 0; one < states && valid.accepts(word); one++) {
        for (int other = 0; other <= one; other++) {
          formula.clause(-parted[word][one][other], -sketch.accepts(one), -sketch.accepts(other));
        }
      }
    }
  }

  private int[][] symmetric() {
    int[][] square = new int[states][states];
    for (int one = 0; one < states; one++) {
      for (int other = 0; other <= one; other++) {
        square[one][other] = formula.variable();
        square[other][one] = square[one][other];
      }
    }
    return square;
  }

  /** For each two states, whether an edge between them reads a letter. */
  private int[][] reading(int letter) {
    int[][] reads = new int[states][states];
    for (int from = 0; from < states; from++) {
      for (int to = 0; to < states; to++) {
        reads[from][to] = sketch.reads(from, letter, to);
      }
    }
    return reads;
  }

  private void step(int[] at, int[][] reads, int[] next) {
    for (int from = 0; from < states; from++) {
      for (int to = 0; to < states; to++) {
        formula.clause(-at[from], -reads[from][to], next[to]);
      }
    }
  }

  /** Two edges of one state that read the same letter write different ones. */
  private void part(int[] at, int letter, int[][] parted) {
    for (int from = 0; from < states; from++) {
      int[][] edges = new int[states][];
      int[] any = new int[states];
      for (int to = 0; to < states; to++) {
        edges[to] = sketch.edges(from, pair -> Pairs.input(pair) == letter, to);
        any[to] = sketch.reads(from, letter, to);
        for (int other = 0; other < to; other++) {
          formula.clause(-at[from], -any[to], -any[other], parted[to][other]);
        }
        for (int one = 0; one < edges[to].length; one++) {
          for (int other = 0; other < one; other++) {
            formula.clause(-at[from], -edges[to][one], -edges[to][other], parted[to][to]);
          }
        }
      }
    }
  }

  /** Moves one run, then the other: twice a cube of clauses rather than a fourth power. */
  private void stepBoth(int[][] parted, int[][] reads, int[][] next) {
    int[][] halfway = new int[states][];
    for (int waiting = 0; waiting < states; waiting++) {
      halfway[waiting] = formula.variables(states);
      step(parted[waiting], reads, halfway[waiting]);
    }
    for (int moved = 0; moved < states; moved++) {
      int column = moved;
      step(Arrays.stream(halfway).mapToInt(row -> row[column]).toArray(), reads, next[moved]);
    }
  }
}
