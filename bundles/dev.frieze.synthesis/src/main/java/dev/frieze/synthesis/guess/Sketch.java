package dev.frieze.synthesis.guess;

import dev.frieze.automata.Allowance;
import dev.frieze.automata.Machine;
import dev.frieze.automata.Pairs;
import dev.frieze.automata.Transducer;
import dev.frieze.synthesis.sat.Formula;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import it.unimi.dsi.fastutil.longs.Long2IntMap;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The variables of a transducer that is deterministic on letter pairs and has at most some number
 * of states. Pairs are known here by their index in {@link Problem#pairs}.
 */
final class Sketch {
  private final Formula formula;
  private final int[] pairs;
  private final int[] start;
  private final int[] accepting;

  /** By source, pair and target. */
  private final int[][][] edges;

  private final Long2IntMap reading = new Long2IntOpenHashMap();
  private final Long2IntMap changing = new Long2IntOpenHashMap();

  Sketch(Formula formula, int states, int[] pairs) {
    this.formula = formula;
    this.pairs = pairs;
    this.start = formula.choice(states);
    this.accepting = formula.variables(states);
    this.edges = new int[states][pairs.length][];
    for (int[][] leaving : edges) {
      for (int pair = 0; pair < pairs.length; pair++) {
        leaving[pair] = formula.variables(states);
        formula.atMostOne(leaving[pair]);
      }
    }
  }

  Formula formula() {
    return formula;
  }

  int states() {
    return accepting.length;
  }

  int[] pairs() {
    return pairs.clone();
  }

  /** For each state, whether it is the start. */
  int[] start() {
    return start.clone();
  }

  int accepts(int state) {
    return accepting[state];
  }

  int edge(int from, int pair, int to) {
    int index = Arrays.binarySearch(pairs, pair);
    return index < 0 ? Formula.FALSE : edges[from][index][to];
  }

  /** The edges between two states whose pairs are chosen. */
  int[] edges(int from, IntPredicate chosen, int to) {
    IntList literals = new IntArrayList();
    for (int index = 0; index < pairs.length; index++) {
      if (chosen.test(pairs[index])) {
        literals.add(edges[from][index][to]);
      }
    }
    return literals.toIntArray();
  }

  /** Whether an edge between two states reads a letter. */
  int reads(int from, int letter, int to) {
    return reading.computeIfAbsent(
        key(from, letter, to),
        unused -> formula.or(edges(from, pair -> Pairs.input(pair) == letter, to)));
  }

  /** Whether an edge between two states reads a letter and writes another. */
  int changes(int from, int letter, int to) {
    return changing.computeIfAbsent(
        key(from, letter, to),
        unused ->
            formula.or(
                edges(from, pair -> Pairs.input(pair) == letter && !Pairs.copies(pair), to)));
  }

  private long key(int from, int letter, int to) {
    return ((long) letter * states() + from) * states() + to;
  }

  /** The transducer of the last solution. */
  Transducer solution(Allowance allowance) {
    Machine chosen =
        Machine.of(
            List.of(new int[] {formula.chosen(start)}),
            state -> formula.value(accepting[state[0]]),
            (state, moves) -> {
              for (int index = 0; index < pairs.length; index++) {
                int to = formula.chosen(edges[state[0]][index]);
                if (to >= 0) {
                  moves.add(pairs[index], to);
                }
              }
            });
    return new Transducer(chosen.build(allowance));
  }

  /** Rules out the last solution. Those that only add to it are as large and as unbounded. */
  void excludeSolution() {
    IntStream all =
        Stream.concat(Stream.of(start, accepting), Arrays.stream(edges).flatMap(Arrays::stream))
            .flatMapToInt(Arrays::stream);
    formula.clause(all.filter(formula::value).map(literal -> -literal).toArray());
  }

  /**
   * Numbers the states breadth first, so that each transducer has one encoding (Ulyantsev et al.).
   */
  void numberBreadthFirst() {
    formula.clause(start[0]);
    for (int state = 1; state + 1 < states(); state++) {
      int entered = Formula.FALSE;
      for (int from = 0; from < states(); from++) {
        for (int[] targets : edges[from]) {
          formula.implies(targets[state + 1], entered);
          if (from < state) {
            int later = formula.variable();
            formula.implies(later, entered, targets[state]);
            entered = later;
          }
        }
      }
    }
  }

  /** Keeps the edges that write a letter off every cycle. */
  void bound(IntPredicate letters) {
    int[][] reaches = new int[states()][];
    Arrays.setAll(reaches, from -> formula.variables(states()));
    for (int from = 0; from < states(); from++) {
      formula.clause(reaches[from][from]);
      for (int to = 0; to < states(); to++) {
        int joined = formula.or(edges(from, pair -> true, to));
        for (int[] source : reaches) {
          formula.clause(-source[from], -joined, source[to]);
        }
        for (int writing : edges(from, pair -> letters.test(Pairs.output(pair)), to)) {
          formula.clause(-writing, -reaches[to][from]);
        }
      }
    }
  }
}
