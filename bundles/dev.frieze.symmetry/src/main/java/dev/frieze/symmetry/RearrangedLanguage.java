package dev.frieze.symmetry;

import dev.frieze.automata.Automaton;
import dev.frieze.automata.Machine;
import dev.frieze.automata.Reachability;
import dev.frieze.model.Pattern;
import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Consumer;

/**
 * The image of a regular language under a {@link Rearrangement}. It reads the pieces of a word in
 * their new order and guesses the states at the seams, so its size does not grow with the alphabet.
 *
 * <p>A state is a phase, a count of positions, the current state, and states that the phase keeps.
 */
final class RearrangedLanguage implements Machine {
  /** In the fixed prefix. */
  private static final int PREFIX = 0;

  /** Copying a word whose length does not fit. */
  private static final int UNMOVED = 1;

  /** In the piece that came forward. Keeps the state after the prefix, and the seam. */
  private static final int FORWARD = 2;

  /** In the piece that went back, which must end at the seam. Keeps it, and where to go on. */
  private static final int BACK = 3;

  /** In what follows two swapped blocks. */
  private static final int REST = 4;

  /** After a rotation. */
  private static final int END = 5;

  /** Between reflected blocks; the next must end in the current state. Keeps the prefix's state. */
  private static final int BETWEEN = 6;

  /**
   * In a reflected block. Keeps the state after the prefix, and where the block begins and ends.
   */
  private static final int INSIDE = 7;

  private final Rearrangement how;
  private final Automaton language;
  private final boolean reflects;
  private final boolean swaps;

  /** The language, read in the direction in which the far end of a block is looked up. */
  private final Automaton blocks;

  private final Int2ObjectMap<int[]> farEnds = new Int2ObjectOpenHashMap<>();

  private final Int2ObjectMap<BitSet> beforeSeam = new Int2ObjectOpenHashMap<>();

  /** Where the last block may begin, for a rotation that brings it to the front. */
  private final int[] lastBlocks;

  RearrangedLanguage(Rearrangement how, Automaton language) {
    this.how = how;
    this.language = language;
    this.reflects = how.shape() == Pattern.Shape.REFLECTION;
    this.swaps = how.shape() == Pattern.Shape.SWAP;
    this.blocks = swaps || how.backwards() ? language : language.reverse();
    this.lastBlocks = Reachability.across(blocks, how.block(), language.acceptingStates());
  }

  @Override
  public List<int[]> starts() {
    List<int[]> starts = new ArrayList<>();
    for (int start : language.starts()) {
      inPrefix(0, start, starts::add);
    }
    return starts;
  }

  @Override
  public boolean accepts(int[] state) {
    return switch (state[0]) {
      case PREFIX -> language.accepts(state[2]);
      case UNMOVED -> language.accepts(state[2]) && !how.fits(state[1]);
      case REST -> language.accepts(state[2]) && state[1] == 0;
      case BETWEEN -> state[2] == state[3];
      default -> state[0] == END;
    };
  }

  @Override
  public void moves(int[] state, Moves moves) {
    if (state[0] == BETWEEN && how.block() == 1) {
      blocks.forEachEdge(state[2], (symbol, from) -> moves.add(symbol, BETWEEN, 0, from, state[3]));
    } else if (state[0] == BETWEEN) {
      for (int begin : farEnds(state[2])) {
        moves(new int[] {INSIDE, 0, begin, state[3], begin, state[2]}, moves);
      }
    } else if (state[0] != END) {
      language.forEachEdge(
          state[2], (symbol, to) -> advance(state, to, next -> moves.add(symbol, next)));
    }
  }

  private void advance(int[] state, int to, Consumer<int[]> targets) {
    int[] next = state.clone();
    next[1] = (state[1] + 1) % how.block();
    next[2] = to;
    boolean midBlock = next[1] != 0;
    switch (state[0]) {
      case PREFIX -> inPrefix(state[1] + 1, to, targets);
      case UNMOVED -> {
        next[1] = how.count(state[1]);
        if (how.block() > 1 || !how.fits(next[1])) {
          targets.accept(next);
        }
      }
      case FORWARD -> {
        if (midBlock || how.backwards()) {
          targets.accept(next);
        }
        if (!midBlock && (swaps || language.accepts(to))) {
          targets.accept(new int[] {BACK, 0, state[3], state[4], swaps ? to : 0});
        }
      }
      case BACK -> {
        if (midBlock || (!swaps && !how.backwards() && reaches(to, state[3]))) {
          targets.accept(next);
        }
        if (!midBlock && to == state[3]) {
          targets.accept(new int[] {swaps ? REST : END, 0, state[4]});
        }
      }
      case INSIDE -> {
        if (midBlock) {
          targets.accept(next);
        } else if (to == state[5]) {
          targets.accept(new int[] {BETWEEN, 0, state[4], state[3]});
        }
      }
      default -> targets.accept(next);
    }
  }

  private void inPrefix(int read, int state, Consumer<int[]> targets) {
    if (read < how.fixed()) {
      targets.accept(new int[] {PREFIX, read, state});
      return;
    }
    targets.accept(new int[] {UNMOVED, 0, state});
    if (reflects) {
      for (int last : language.acceptingStates()) {
        targets.accept(new int[] {BETWEEN, 0, last, state});
      }
      return;
    }
    for (int seam : swaps || how.backwards() ? farEnds(state) : lastBlocks) {
      targets.accept(new int[] {FORWARD, 0, seam, state, seam});
    }
  }

  private boolean reaches(int state, int seam) {
    return beforeSeam.computeIfAbsent(seam, (int end) -> Reachability.from(blocks, end)).get(state);
  }

  private int[] farEnds(int state) {
    return farEnds.computeIfAbsent(
        state, (int near) -> Reachability.across(blocks, how.block(), near));
  }
}
