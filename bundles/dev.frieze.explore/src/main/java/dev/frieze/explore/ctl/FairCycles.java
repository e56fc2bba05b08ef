package dev.frieze.explore.ctl;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Stream;

/** The components of part of a graph in which a path can stay for ever, fairly. */
final class FairCycles {
  private final Kripke graph;
  private final Components components;
  private final BitSet states = new BitSet();

  FairCycles(Kripke graph, List<Obligation> obligations, BitSet within) {
    this.graph = graph;
    this.components = new Components(graph, within);
    IntList roots = components.cyclicRoots();
    for (Obligation obligation : obligations) {
      Threads threads = new Threads(obligation);
      roots = new IntArrayList(roots.intStream().filter(threads::allMeet).toArray());
    }
    IntSet fair = new IntOpenHashSet(roots);
    within.stream().filter(state -> fair.contains(components.rootOf(state))).forEach(states::set);
  }

  BitSet states() {
    return states;
  }

  boolean together(int state, int other) {
    return components.rootOf(state) == components.rootOf(other);
  }

  /**
   * Walks pairs of a state and a thread. Renamings have finite order, so within a component a pair
   * reaches just those that reach it: one walk settles every pair that it passes.
   */
  private final class Threads {
    private final Obligation obligation;
    private final List<BitSet> seen;
    private final List<BitSet> meeting;
    private final IntArrayList walk = new IntArrayList();

    Threads(Obligation obligation) {
      this.obligation = obligation;
      seen = Stream.generate(BitSet::new).limit(obligation.threads()).toList();
      meeting = Stream.generate(BitSet::new).limit(obligation.threads()).toList();
    }

    boolean allMeet(int root) {
      for (int thread = 0; thread < obligation.threads(); thread++) {
        walk.clear();
        if (!meets(root, thread)) {
          return false;
        }
        for (int i = 0; i < walk.size(); i += 2) {
          meeting.get(walk.getInt(i + 1)).set(walk.getInt(i));
        }
      }
      return true;
    }

    private boolean meets(int root, int start) {
      boolean met = visit(root, start);
      for (int i = 0; i < walk.size() && !met; i += 2) {
        graph.spend(i);
        int state = walk.getInt(i);
        int thread = walk.getInt(i + 1);
        for (int edge = graph.offsets[state]; edge < graph.offsets[state + 1] && !met; edge++) {
          met =
              together(state, graph.targets[edge])
                  && (obligation.isMetBy(edge, thread)
                      || visit(graph.targets[edge], obligation.after(edge, thread)));
        }
      }
      return met;
    }

    private boolean visit(int state, int thread) {
      if (!seen.get(thread).get(state)) {
        seen.get(thread).set(state);
        walk.add(state);
        walk.add(thread);
      }
      return obligation.isMetAt(state, thread) || meeting.get(thread).get(state);
    }
  }
}
