package dev.frieze.explore.ctl;

import dev.frieze.explore.canon.Anatomy;
import dev.frieze.explore.canon.Canon;
import dev.frieze.explore.rules.Cursor;
import dev.frieze.explore.rules.RuleCursor;
import dev.frieze.explore.rules.Steps;
import dev.frieze.explore.search.Crew;
import dev.frieze.explore.search.Space;
import dev.frieze.explore.states.StateStore;
import dev.frieze.model.Budget;
import dev.frieze.model.Permutation;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;
import java.util.function.Function;

/**
 * The stored states of a space, numbered from 0, and the steps between them. A deadlocked state
 * steps to itself. The edges of a state are in the order of its moves, whatever the numbering.
 */
final class Kripke {
  /** The label of an edge that no fairness asks for. */
  static final int UNLABELLED = -1;

  private static final int BATCH_WORDS = 1024;
  private static final int MOST_EDGES = Integer.MAX_VALUE - 16;

  final Space<RuleCursor> space;
  final Anatomy anatomy;
  final int size;
  final int[] offsets;
  final int[] targets;

  /**
   * For the move of a fair rule, its rule's first label plus its process. Empty without such rules.
   */
  final int[] labels;

  private final StateStore store;
  private final StateStore.Numbering numbering;
  private final Budget budget;
  private final int[] firstLabels;
  private final boolean labelled;
  private final boolean threaded;
  private final int[] renamingOfEdge;
  private final Map<Permutation, Integer> renamingNumbers = new ConcurrentHashMap<>();
  private final List<Permutation> renamings = new ArrayList<>();
  private final int[] backOffsets;
  private final int[] sources;

  /**
   * @param firstLabels by rule, or {@link #UNLABELLED}
   * @param threaded whether every move is kept, each with the renaming that takes its target to the
   *     representative
   */
  Kripke(
      Space<RuleCursor> space,
      Anatomy anatomy,
      StateStore store,
      int[] firstLabels,
      boolean threaded,
      Budget budget) {
    this.space = space;
    this.anatomy = anatomy;
    this.store = store;
    this.budget = budget;
    this.firstLabels = firstLabels;
    this.labelled = Arrays.stream(firstLabels).anyMatch(label -> label != UNLABELLED);
    this.threaded = threaded;
    numbering = store.numbering();
    size = store.size();
    offsets = new int[size + 1];
    List<Piece> pieces = collect();
    for (int state = 0; state < size; state++) {
      offsets[state + 1] += offsets[state];
    }
    targets = join(pieces, Piece::targets);
    labels = join(pieces, Piece::labels);
    renamingOfEdge = join(pieces, Piece::renamings);
    backOffsets = new int[size + 2];
    sources = new int[targets.length];
    reverse();
  }

  int label(int rule, RuleCursor cursor) {
    return firstLabels[rule] == UNLABELLED ? UNLABELLED : firstLabels[rule] + cursor.process();
  }

  boolean isThreaded() {
    return threaded;
  }

  List<Permutation> renamings() {
    return renamings;
  }

  /** Its place among the {@link #renamings}. */
  int renamingOf(int edge) {
    return renamingOfEdge[edge];
  }

  int numberOf(long[] representative) {
    return numbering.of(representative);
  }

  long[] state(int number) {
    return numbering.state(number);
  }

  /** Reports the moves of the cursor's state that are edges here. */
  boolean expand(RuleCursor cursor, Canon canon, Steps steps) {
    if (!threaded) {
      canon.findTwins(cursor);
    }
    return cursor.expand(steps);
  }

  /** The states that pass a test, while a cursor stands on each in turn. */
  BitSet where(RuleCursor cursor, BooleanSupplier test) {
    BitSet passed = new BitSet(size);
    int number = 0;
    for (StateStore.Slice slice : store.all()) {
      budget.check();
      for (int place = 0; place < slice.count(); place++) {
        cursor.load(slice.page(), slice.offset() + place * store.words());
        passed.set(number++, test.getAsBoolean());
      }
    }
    return passed;
  }

  BitSet complement(BitSet states) {
    BitSet others = (BitSet) states.clone();
    others.flip(0, size);
    return others;
  }

  /** The states with a step into a set. */
  BitSet before(BitSet goal) {
    BitSet found = new BitSet(size);
    for (int state = goal.nextSetBit(0); state >= 0; state = goal.nextSetBit(state + 1)) {
      for (int edge = backOffsets[state]; edge < backOffsets[state + 1]; edge++) {
        found.set(sources[edge]);
      }
    }
    return found;
  }

  /** The states from which a path leads through one set into another. */
  BitSet reaching(BitSet hold, BitSet goal) {
    BitSet found = (BitSet) goal.clone();
    IntArrayList open = new IntArrayList(goal.stream().toArray());
    for (int done = 0; done < open.size(); done++) {
      spend(done);
      int state = open.getInt(done);
      for (int edge = backOffsets[state]; edge < backOffsets[state + 1]; edge++) {
        if (!found.get(sources[edge]) && hold.get(sources[edge])) {
          found.set(sources[edge]);
          open.add(sources[edge]);
        }
      }
    }
    return found;
  }

  /** Checks the budget now and then, in a loop that counts its rounds. */
  void spend(int round) {
    if ((round & 0xFFFF) == 0) {
      budget.check();
    }
  }

  /** The edges of one slice of states. */
  private record Piece(IntArrayList targets, IntArrayList labels, IntArrayList renamings) {}

  private final class Collector implements Steps {
    private final RuleCursor cursor = space.cursors().get();
    private final Canon canon = space.quotient().canons().get();
    private final LongArrayList successors = new LongArrayList();
    private int count;
    private final Piece edges =
        new Piece(new IntArrayList(), new IntArrayList(), new IntArrayList());

    Piece collect(StateStore.Slice slice) {
      for (int place = 0; place < slice.count(); place++) {
        int state = numbering.of(slice.id(place));
        count = 0;
        budget.check();
        cursor.load(slice.page(), slice.offset() + place * store.words());
        if (!expand(cursor, canon, this)) {
          add(cursor, UNLABELLED);
        }
        offsets[state + 1] = count;
      }
      lookUp();
      return new Piece(drain(edges.targets()), drain(edges.labels()), drain(edges.renamings()));
    }

    @Override
    public void taken(int rule) {
      add(cursor, label(rule, cursor));
    }

    @Override
    public void failed(int rule) {
      throw new IllegalStateException("CTL is checked only on models that do not fail");
    }

    private void lookUp() {
      int[] found = numbering.of(successors.elements(), successors.size() / store.words());
      edges.targets().addElements(edges.targets().size(), found);
      successors.clear();
    }

    private void add(Cursor successor, int label) {
      count++;
      for (long word : canon.of(successor)) {
        successors.add(word);
      }
      if (successors.size() >= BATCH_WORDS) {
        lookUp();
      }
      if (labelled) {
        edges.labels().add(label);
      }
      if (threaded) {
        edges
            .renamings()
            .add(
                (int)
                    renamingNumbers.computeIfAbsent(
                        canon.renaming().orElseThrow(), Kripke.this::number));
      }
    }
  }

  private static IntArrayList drain(IntArrayList list) {
    IntArrayList copy = list.clone();
    list.clear();
    return copy;
  }

  private synchronized int number(Permutation renaming) {
    renamings.add(renaming);
    return renamings.size() - 1;
  }

  private List<Piece> collect() {
    List<StateStore.Slice> slices = store.all();
    Piece[] pieces = new Piece[slices.size()];
    AtomicLong edges = new AtomicLong();
    long bytesPerEdge = 8L * (1 + (labelled ? 1 : 0) + (threaded ? 1 : 0));
    try (Crew<Collector> crew = new Crew<>(budget, Collector::new)) {
      crew.share(
          pieces.length,
          (long) size * anatomy.packing().cells() >= Crew.CELLS_TO_SHARE,
          (collector, i) -> {
            pieces[i] = collector.collect(slices.get(i));
            long count = edges.addAndGet(pieces[i].targets().size());
            long renamingBytes = (8L * anatomy.group().points() + 100) * renamingNumbers.size();
            budget.permit(
                count > MOST_EDGES
                    ? Long.MAX_VALUE
                    : store.bytes() + 24L * size + count * bytesPerEdge + renamingBytes);
          },
          collector -> {});
    }
    return List.of(pieces);
  }

  private static int[] join(List<Piece> pieces, Function<Piece, IntArrayList> part) {
    int[] whole = new int[pieces.stream().map(part).mapToInt(IntArrayList::size).sum()];
    int at = 0;
    for (Piece piece : pieces) {
      IntArrayList list = part.apply(piece);
      list.getElements(0, whole, at, list.size());
      at += list.size();
      list.clear();
      list.trim();
    }
    return whole;
  }

  private void reverse() {
    for (int target : targets) {
      backOffsets[target + 2]++;
    }
    for (int state = 2; state < backOffsets.length; state++) {
      backOffsets[state] += backOffsets[state - 1];
    }
    for (int state = 0; state < size; state++) {
      spend(state);
      for (int edge = offsets[state]; edge < offsets[state + 1]; edge++) {
        sources[backOffsets[targets[edge] + 1]++] = state;
      }
    }
  }
}
