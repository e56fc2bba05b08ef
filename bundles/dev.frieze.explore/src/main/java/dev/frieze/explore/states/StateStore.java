package dev.frieze.explore.states;

import dev.frieze.model.Exhausted;
import dev.frieze.model.Verdict;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;

/**
 * The states of a search and their parents, in shards that many threads fill through {@link
 * Outbox}es. A state's id is its number within its shard, then the shard.
 */
public final class StateStore {
  /** The parent of an initial state. */
  public static final int ROOT = -1;

  private static final int SHARD_BITS = 6;
  static final int SHARDS = 1 << SHARD_BITS;
  private static final int MOST_IN_SHARD = Integer.MAX_VALUE >> (SHARD_BITS + 1);

  private final int words;
  private final StateSet[] shards = new StateSet[SHARDS];
  private final Lock[] locks = new Lock[SHARDS];
  private final int[] handedOut = new int[SHARDS];
  private final AtomicLong grown = new AtomicLong();
  private final AtomicLong bytes = new AtomicLong();

  /** States that lie one after another in an array. */
  public static final class Slice {
    private final long[] page;
    private final int offset;
    private final int first;
    private final int count;

    private Slice(StateSet shard, int first, int count) {
      this.page = shard.page(first >>> SHARD_BITS);
      this.offset = shard.offset(first >>> SHARD_BITS);
      this.first = first;
      this.count = count;
    }

    public long[] page() {
      return page;
    }

    public int offset() {
      return offset;
    }

    public int count() {
      return count;
    }

    public int id(int place) {
      return first + (place << SHARD_BITS);
    }
  }

  public StateStore(int words) {
    this.words = words;
    for (int shard = 0; shard < SHARDS; shard++) {
      shards[shard] = new StateSet(words);
      locks[shard] = new ReentrantLock();
    }
  }

  public int words() {
    return words;
  }

  /** How much the store has grown since it was empty. Any thread may ask at any time. */
  public long bytes() {
    return bytes.get();
  }

  /** Like all that follows, this is for when no outbox is delivering. */
  public int size() {
    return Arrays.stream(shards).mapToInt(StateSet::size).sum();
  }

  /** The states that have come since the last call. Slices stay readable while more are added. */
  public List<Slice> fresh() {
    List<Slice> slices = new ArrayList<>();
    for (long left = grown.getAndSet(0); left != 0; left &= left - 1) {
      int shard = Long.numberOfTrailingZeros(left);
      slice(shard, handedOut[shard], slices);
      handedOut[shard] = shards[shard].size();
    }
    return slices;
  }

  /** All states, shard by shard. Which states a shard has does not depend on the threads. */
  public List<Slice> all() {
    List<Slice> slices = new ArrayList<>();
    for (int shard = 0; shard < SHARDS; shard++) {
      slice(shard, 0, slices);
    }
    return slices;
  }

  /** The states whose hashes are lowest: a fair sample that does not depend on the threads. */
  public List<long[]> sample(int about) {
    long bound = (long) Math.ceil(Math.min(1, (double) about / size()) * (1L << Integer.SIZE));
    List<long[]> sample = new ArrayList<>();
    for (int shard = 0; shard <= (bound - 1) >>> (Integer.SIZE - SHARD_BITS); shard++) {
      StateSet set = shards[shard];
      for (int number = 0; number < set.size(); number++) {
        if (StateSet.hash(set.page(number), set.offset(number), words) >>> Integer.SIZE < bound) {
          sample.add(set.state(number));
        }
      }
    }
    return sample;
  }

  /** Maps ids, and states, to their places in {@link #all}. */
  public final class Numbering {
    private final int[] before = new int[SHARDS + 1];

    private Numbering() {
      for (int shard = 0; shard < SHARDS; shard++) {
        before[shard + 1] = before[shard] + shards[shard].size();
      }
    }

    public int of(int id) {
      return before[id & (SHARDS - 1)] + (id >>> SHARD_BITS);
    }

    /** For a state that is stored. */
    public int of(long[] state) {
      return of(state, 0, StateSet.hash(state, 0, words));
    }

    /** The same for so many states in a row, which is quicker than one by one. */
    public int[] of(long[] states, int count) {
      long[] hashes = new long[count];
      int[] places = new int[count];
      Arrays.setAll(hashes, i -> StateSet.hash(states, i * words, words));
      touch(hashes, count, places);
      Arrays.setAll(places, i -> of(states, i * words, hashes[i]));
      return places;
    }

    private int of(long[] states, int at, long hash) {
      StateSet set = shards[shardOf(hash)];
      return before[shardOf(hash)]
          + Objects.checkIndex(set.find(states, at, (int) hash), set.size());
    }

    public long[] state(int place) {
      int shard = 0;
      while (before[shard + 1] <= place) {
        shard++;
      }
      return shards[shard].state(place - before[shard]);
    }
  }

  public Numbering numbering() {
    return new Numbering();
  }

  /** From an initial state to the given one. */
  public List<long[]> pathTo(int id) {
    List<long[]> path = new ArrayList<>();
    for (int at = id; at != ROOT; at = shards[at & (SHARDS - 1)].note(at >>> SHARD_BITS)) {
      path.add(shards[at & (SHARDS - 1)].state(at >>> SHARD_BITS));
    }
    Collections.reverse(path);
    return path;
  }

  /** Frees what only adding and finding need. */
  public void seal() {
    for (StateSet shard : shards) {
      shard.seal();
    }
  }

  /**
   * Reads what looking up some states will read, in loops without branches, so that their cache
   * misses overlap: first their slots, then the stored states that they may equal.
   *
   * @param scratch left with what was read, which keeps the reads from being optimised away
   */
  void touch(long[] hashes, int count, int[] scratch) {
    for (int i = 0; i < count; i++) {
      scratch[i] = shards[shardOf(hashes[i])].entry((int) hashes[i]);
    }
    int matches = 0;
    for (int i = 0; i < count; i++) {
      int shard = shardOf(hashes[i]);
      int number = shards[shard].candidate((int) hashes[i], scratch[i]);
      scratch[matches] = number << SHARD_BITS | shard;
      matches += ~number >>> 31;
    }
    for (int i = 0; i < matches; i++) {
      StateSet set = shards[scratch[i] & (SHARDS - 1)];
      long[] page = set.page(scratch[i] >>> SHARD_BITS);
      int offset = set.offset(scratch[i] >>> SHARD_BITS);
      scratch[i] = (int) (page[offset] + page[offset + (words >> 1)] + page[offset + words - 1]);
    }
  }

  static int shardOf(long hash) {
    return (int) (hash >>> (Long.SIZE - SHARD_BITS));
  }

  /** Adds a batch to a shard. Unless it must wait, it gives up if another thread is there. */
  boolean deliver(int shard, Outbox.Batch batch, boolean wait) {
    if (wait) {
      locks[shard].lock();
    } else if (!locks[shard].tryLock()) {
      return false;
    }
    try {
      StateSet set = shards[shard];
      int size = set.size();
      long before = set.bytes();
      batch.emptyInto(set);
      if (set.size() > MOST_IN_SHARD) {
        throw new Exhausted(
            Verdict.Unknown.MEMORY, "a search holds at most about a billion states");
      }
      if (set.size() > size && (grown.get() & 1L << shard) == 0) {
        grown.addAndGet(1L << shard);
      }
      if (set.bytes() > before) {
        bytes.addAndGet(set.bytes() - before);
      }
      return true;
    } finally {
      locks[shard].unlock();
    }
  }

  private void slice(int shard, int from, List<Slice> slices) {
    StateSet set = shards[shard];
    for (int number = from; number < set.size(); number = set.nextPage(number)) {
      int count = Math.min(set.size(), set.nextPage(number)) - number;
      slices.add(new Slice(set, number << SHARD_BITS | shard, count));
    }
  }
}
