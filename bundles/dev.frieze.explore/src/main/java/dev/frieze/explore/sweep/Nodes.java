package dev.frieze.explore.sweep;

import dev.frieze.model.process.HeldState;

/** What the nodes of a sweep are made of. A node begins with the packed states that it measures. */
interface Nodes {
  /** Each is one state, and perhaps some words after it. */
  Nodes STATES =
      new Nodes() {
        @Override
        public HeldState.Role role() {
          return HeldState.Role.LIVE;
        }

        @Override
        public int measured(long[] words, int from, int length) {
          return 1;
        }

        @Override
        public int weight(long[] words, int from, int length) {
          return 1;
        }
      };

  /** That of the states in a node that is not persistent. */
  HeldState.Role role();

  /**
   * How many states a node begins with. Its progress is the least of theirs; with none, it is
   * wherever the line is, and so must be that of its successors.
   */
  int measured(long[] words, int from, int length);

  /** How many states of any model a node keeps in memory. */
  int weight(long[] words, int from, int length);
}
