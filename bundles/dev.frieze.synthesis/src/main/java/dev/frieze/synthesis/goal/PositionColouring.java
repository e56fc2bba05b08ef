package dev.frieze.synthesis.goal;

import dev.frieze.automata.Allowance;
import dev.frieze.automata.Automaton;
import dev.frieze.model.Condition;
import it.unimi.dsi.fastutil.HashCommon;

/**
 * Colours each two positions by what a language's words of one length hold there. A permutation of
 * positions that preserves the language keeps these colours, whatever the size of the alphabet.
 */
public final class PositionColouring {
  private PositionColouring() {}

  /** The colours under a problem's valid words and, if it must keep them, its steps. */
  public static long[][] of(Problem problem, int length, Allowance allowance) {
    long[][] colours = new long[length][length];
    add(colours, problem.structure().valid(), 1, allowance);
    if (problem.requires(Condition.HOMOMORPHISM)) {
      add(colours, problem.structure().steps().pairs(), 3, allowance);
    }
    return colours;
  }

  /**
   * Sums, over the words, a hash of the symbol at one position times a hash of that at the other.
   */
  private static void add(
      long[][] colours, Automaton deterministic, int salt, Allowance allowance) {
    int length = colours.length;
    for (int first = 0; first < length && !deterministic.isEmpty(); first++) {
      for (int second = 0; second < length; second++) {
        allowance.permit(0);
        long[] sums = new long[deterministic.states()];
        sums[0] = 1;
        for (int i = 0; i < length; i++) {
          sums = step(deterministic, sums, i == first ? salt : 0, i == second ? salt + 1 : 0);
        }
        for (int last : deterministic.acceptingStates()) {
          colours[first][second] += sums[last];
        }
      }
    }
  }

  private static long[] step(Automaton automaton, long[] sums, int salt, int otherSalt) {
    long[] next = new long[sums.length];
    for (int state = 0; state < sums.length; state++) {
      long sum = sums[state];
      if (sum != 0) {
        automaton.forEachEdge(
            state, (symbol, to) -> next[to] += sum * hash(symbol, salt) * hash(symbol, otherSalt));
      }
    }
    return next;
  }

  /** An odd number, so that products lose no bits; 1 where there is no salt. */
  private static long hash(int symbol, int salt) {
    return salt == 0 ? 1 : HashCommon.murmurHash3((long) salt << 32 | symbol) | 1;
  }
}
