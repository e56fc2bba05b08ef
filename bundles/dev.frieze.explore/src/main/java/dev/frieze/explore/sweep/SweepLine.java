package dev.frieze.explore.sweep;

import static java.util.Objects.requireNonNull;

import dev.frieze.model.process.HeldState;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.LongUnaryOperator;

/**
 * The generalised sweep-line (Kristensen and Mailund, FME 2002). It hands out the nodes that it was
 * offered, least progress first and otherwise first come first, and deletes each layer once it is
 * past. The target of a regress edge is persistent, and is handed out in the next sweep.
 *
 * <p>Every reachable node is handed out, at most once in each sweep.
 */
final class SweepLine implements Census.Holder {
  /** The landmark is set once this many times the most that was held has been deleted. */
  private static final int LANDMARK_RATIO = 32;

  /** The attachment of a persistent node that starts no sweep. No link has this value. */
  private static final long LANDMARK = Long.MIN_VALUE;

  private static final int SPARE_LAYERS = 4;
  private static final long[] NOWHERE = {};

  /** The nodes of one progress value, and the weight of those that are not persistent. */
  private static final class Level {
    final Layer layer;
    long[] progress = NOWHERE;
    long weight;

    Level(Census census) {
      layer = new Layer(census);
    }
  }

  private final Nodes nodes;
  private final Measure measure;
  private final LongUnaryOperator trail;
  private final Census census;
  private final NavigableMap<long[], Level> ahead = new TreeMap<>(Arrays::compare);
  private final Deque<Level> spare = new ArrayDeque<>();
  private final Layer persistent;
  private final long[] least;

  /** The level on the line. Before a sweep it is empty, and behind every progress value. */
  private Level line;

  private int node;
  private int next = Layer.FIRST;
  private long number;
  private long sweep = 1;
  private int nextRoot = Layer.FIRST;
  private long persistentWeight;
  private long weight;
  private long mostWeight;
  private long deletedWeight;
  private boolean wantsLandmark = true;

  /**
   * Starts with no nodes.
   *
   * @param trail records the link of each node that is handed out, and numbers it
   */
  SweepLine(Nodes nodes, Measure measure, LongUnaryOperator trail, Census census) {
    this.nodes = nodes;
    this.measure = measure;
    this.trail = trail;
    this.census = census;
    persistent = new Layer(census);
    least = new long[measure.parts()];
    line = new Level(census);
    census.watch(measure, this);
  }

  /** Offers an initial node. */
  void start(long[] words, int from, int length, long choice) {
    add(words, from, length, Trail.start(choice));
  }

  /** Offers a successor of the node that was last handed out. */
  void offer(long[] words, int from, int length, int choice) {
    add(words, from, length, Trail.link(number, choice));
  }

  /** Hands out the next node. Once there is none, it holds only what is persistent. */
  boolean advance() {
    if (!line.layer.has(next) && !moveOn()) {
      return false;
    }
    node = next;
    next = line.layer.after(node);
    number = trail.applyAsLong(line.layer.attachment(node));
    census.tick();
    return true;
  }

  /** The array in which the node lies that was last handed out. */
  long[] words() {
    return line.layer.words();
  }

  int from() {
    return node;
  }

  int length() {
    return line.layer.length(node);
  }

  /** The node's number in the trail. */
  long number() {
    return number;
  }

  /** Deletes what is persistent, after the last node, so that another search can start. */
  void reset() {
    delete(HeldState.Role.PERSISTENT, persistentWeight);
    persistent.clear();
    line.progress = NOWHERE;
    nextRoot = Layer.FIRST;
    sweep = 1;
    persistentWeight = 0;
    mostWeight = 0;
    deletedWeight = 0;
    wantsLandmark = true;
  }

  @Override
  public void forEachState(Census.Visitor visitor) {
    visit(line.layer, nodes.role(), visitor);
    ahead.values().forEach(level -> visit(level.layer, nodes.role(), visitor));
    visit(persistent, HeldState.Role.PERSISTENT, visitor);
  }

  private void add(long[] words, int from, int length, long link) {
    int hash = Layer.hash(words, from, length);
    // Most steps stay on the line, where a known node needs no measuring.
    if (line.layer.find(words, from, length, hash) != Layer.ABSENT) {
      return;
    }
    long[] progress = progress(words, from, length);
    int order = Arrays.compare(progress, line.progress);
    if (order < 0) {
      census.regress();
    }
    if (persistent.size() > 0 && persistent.find(words, from, length, hash) != Layer.ABSENT) {
      return;
    }
    int held = nodes.weight(words, from, length);
    if (order < 0) {
      persist(words, from, length, hash, link);
      int source = leastMember(words(), node, length());
      census.show(measure, words(), source, words, leastMember(words, from, length));
    } else {
      Level level = order == 0 ? line : levelAt(progress);
      if (order > 0 && level.layer.find(words, from, length, hash) != Layer.ABSENT) {
        return;
      }
      level.layer.add(words, from, length, hash, link);
      level.weight += held;
      weight += held;
      census.hold(nodes.role(), held);
    }
    census.store(nodes.role() == HeldState.Role.LIVE ? held : 0);
  }

  private void persist(long[] words, int from, int length, int hash, long link) {
    int held = nodes.weight(words, from, length);
    persistent.add(words, from, length, hash, link);
    persistentWeight += held;
    census.hold(HeldState.Role.PERSISTENT, held);
  }

  private long[] progress(long[] words, int from, int length) {
    int member = leastMember(words, from, length);
    return member < 0 ? line.progress : measure.of(words, member);
  }

  /** The place of a state of least progress in a node, or -1 if it has none. */
  private int leastMember(long[] words, int from, int length) {
    int members = nodes.measured(words, from, length);
    if (members <= 1) {
      return members == 0 ? -1 : from;
    }
    int best = from;
    for (int at = from; at < from + members * measure.width(); at += measure.width()) {
      long[] progress = measure.of(words, at);
      if (at == from || Arrays.compare(progress, least) < 0) {
        System.arraycopy(progress, 0, least, 0, least.length);
        best = at;
      }
    }
    return best;
  }

  private Level levelAt(long[] progress) {
    Level level = ahead.get(progress);
    if (level == null) {
      level = spare.isEmpty() ? new Level(census) : spare.pop();
      if (level.progress.length != progress.length) {
        level.progress = new long[progress.length];
      }
      System.arraycopy(progress, 0, level.progress, 0, progress.length);
      ahead.put(level.progress, level);
    }
    return level;
  }

  /** Deletes the level on the line, and takes the next one, of this sweep or of the next. */
  private boolean moveOn() {
    census.leave();
    mostWeight = Math.max(mostWeight, weight);
    weight -= line.weight;
    deletedWeight += line.weight;
    delete(nodes.role(), line.weight);
    line.layer.clear();
    line.weight = 0;
    next = Layer.FIRST;
    if (ahead.isEmpty() && !beginSweep()) {
      return false;
    }
    if (wantsLandmark && deletedWeight > LANDMARK_RATIO * mostWeight) {
      setLandmark();
    }
    if (spare.size() < SPARE_LAYERS) {
      spare.push(line);
    } else {
      line.layer.discard();
    }
    line = requireNonNull(ahead.remove(ahead.firstKey()));
    census.arrive(measure, line.progress);
    return true;
  }

  /** Puts the new targets of regress edges ahead of the line, and tells whether there are any. */
  private boolean beginSweep() {
    wantsLandmark = false;
    long[] words = persistent.words();
    for (; persistent.has(nextRoot); nextRoot = persistent.after(nextRoot)) {
      int length = persistent.length(nextRoot);
      long link = persistent.attachment(nextRoot);
      if (link != LANDMARK) {
        levelAt(progress(words, nextRoot, length))
            .layer
            .add(words, nextRoot, length, persistent.hashOf(nextRoot), link);
      }
    }
    if (!ahead.isEmpty()) {
      census.sweep(++sweep);
    }
    return !ahead.isEmpty();
  }

  /**
   * Keeps the nodes that are now ahead of the line. They cut the graph, so a later sweep that has
   * rejoined the first one, as after a sequence number wraps, ends here.
   */
  private void setLandmark() {
    wantsLandmark = false;
    for (Level level : ahead.values()) {
      census.release(nodes.role(), level.weight);
      weight -= level.weight;
      level.weight = 0;
      Layer layer = level.layer;
      for (int at = Layer.FIRST; layer.has(at); at = layer.after(at)) {
        persist(layer.words(), at, layer.length(at), layer.hashOf(at), LANDMARK);
      }
    }
  }

  /** The members of a set are copies of states that were stored, and deleted, on their own. */
  private void delete(HeldState.Role role, long states) {
    census.release(role, states);
    census.delete(nodes.role() == HeldState.Role.LIVE ? states : 0);
  }

  private void visit(Layer layer, HeldState.Role role, Census.Visitor visitor) {
    for (int at = Layer.FIRST; layer.has(at); at = layer.after(at)) {
      for (int i = nodes.measured(layer.words(), at, layer.length(at)) - 1; i >= 0; i--) {
        visitor.visit(role, layer.words(), at + i * measure.width());
      }
    }
  }
}
