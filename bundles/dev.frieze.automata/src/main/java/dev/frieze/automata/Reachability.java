package dev.frieze.automata;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.function.IntPredicate;

/** Questions about an automaton as a directed graph. */
public final class Reachability {
  private Reachability() {}

  /** The states that the given ones reach in zero or more steps. */
  public static BitSet from(Automaton automaton, int... sources) {
    BitSet seen = new BitSet();
    IntArrayList pending = new IntArrayList();
    Automaton.EdgeVisitor visit =
        (symbol, target) -> {
          if (!seen.get(target)) {
            seen.set(target);
            pending.add(target);
          }
        };
    for (int source : sources) {
      visit.visit(0, source);
    }
    while (!pending.isEmpty()) {
      automaton.forEachEdge(pending.popInt(), visit);
    }
    return seen;
  }

  /** The states that the given ones reach in exactly so many steps. */
  public static int[] across(Automaton automaton, int steps, int... sources) {
    int[] states = sources;
    for (int i = 0; i < steps; i++) {
      BitSet next = new BitSet();
      for (int state : states) {
        automaton.forEachEdge(state, (symbol, to) -> next.set(to));
      }
      states = next.stream().toArray();
    }
    return states;
  }

  /** Whether the language has infinitely many words. */
  public static boolean isInfinite(Automaton automaton) {
    return repeatsWithoutBound(automaton, symbol -> true);
  }

  /** Whether no constant bounds how often the chosen symbols occur in a word. */
  public static boolean repeatsWithoutBound(Automaton automaton, IntPredicate chosen) {
    int[] component = components(automaton);
    for (int state = 0; state < automaton.states(); state++) {
      for (int edge = automaton.firstEdge(state); edge < automaton.endEdge(state); edge++) {
        if (component[state] == component[automaton.target(edge)]
            && chosen.test(automaton.symbol(edge))) {
          return true;
        }
      }
    }
    return false;
  }

  /** Names the strongly connected component of each state, by Kosaraju's two passes. */
  private static int[] components(Automaton automaton) {
    IntList finished = finishingOrder(automaton);
    Automaton reversed = automaton.reverse();
    int[] component = new int[automaton.states()];
    Arrays.fill(component, -1);
    IntArrayList pending = new IntArrayList();
    for (int i = finished.size() - 1; i >= 0; i--) {
      int root = finished.getInt(i);
      pending.add(root);
      while (!pending.isEmpty()) {
        int state = pending.popInt();
        if (component[state] < 0) {
          component[state] = root;
          reversed.forEachEdge(state, (symbol, source) -> pending.add(source));
        }
      }
    }
    return component;
  }

  private static IntList finishingOrder(Automaton automaton) {
    IntList finished = new IntArrayList();
    BitSet entered = new BitSet();
    // A state is on the stack as itself before it is entered, and as its complement after.
    IntArrayList stack = IntArrayList.wrap(automaton.starts());
    while (!stack.isEmpty()) {
      int state = stack.popInt();
      if (state < 0) {
        finished.add(~state);
      } else if (!entered.get(state)) {
        entered.set(state);
        stack.add(~state);
        automaton.forEachEdge(state, (symbol, target) -> stack.add(target));
      }
    }
    return finished;
  }
}
