package dev.frieze.explore.states;

import java.util.Arrays;

/**
 * One thread's way into a {@link StateStore}. It collects states by shard and adds them in batches,
 * so that locks are rare and cache misses overlap.
 */
public final class Outbox {
  private static final int BATCH_STATES = 256;
  private static final int BATCH_WORDS = 512;

  /** How much a batch may grow while its shard is busy. */
  private static final int PATIENCE = 16;

  private final StateStore store;
  private final int words;
  private final int usual;
  private final Batch[] batches = new Batch[StateStore.SHARDS];
  private final int[] scratch;
  private long waiting;

  /** States on their way to one shard. */
  final class Batch {
    private long[] states = new long[usual * words];
    private long[] hashes = new long[usual];
    private int[] parents = new int[usual];
    private int count;

    void emptyInto(StateSet set) {
      store.touch(hashes, count, scratch);
      for (int i = 0; i < count; i++) {
        set.add(states, i * words, (int) hashes[i], parents[i]);
      }
      count = 0;
    }

    private void widen() {
      states = Arrays.copyOf(states, 2 * states.length);
      hashes = Arrays.copyOf(hashes, 2 * hashes.length);
      parents = Arrays.copyOf(parents, 2 * parents.length);
    }
  }

  public Outbox(StateStore store) {
    this.store = store;
    this.words = store.words();
    this.usual = Integer.highestOneBit(Math.max(1, Math.min(BATCH_STATES, BATCH_WORDS / words)));
    this.scratch = new int[PATIENCE * usual];
    Arrays.setAll(batches, shard -> new Batch());
  }

  public void post(long[] state, int parent) {
    long hash = StateSet.hash(state, 0, words);
    int shard = StateStore.shardOf(hash);
    Batch batch = batches[shard];
    int place = batch.count++;
    batch.states[place * words] = state[0];
    for (int i = 1; i < words; i++) {
      batch.states[place * words + i] = state[i];
    }
    batch.hashes[place] = hash;
    batch.parents[place] = parent;
    waiting |= 1L << shard;
    if ((batch.count & (usual - 1)) == 0) {
      offer(shard, batch);
    }
  }

  /** Afterwards the store has every state that was posted. */
  public void flush() {
    for (; waiting != 0; waiting &= waiting - 1) {
      int shard = Long.numberOfTrailingZeros(waiting);
      store.deliver(shard, batches[shard], true);
    }
  }

  private void offer(int shard, Batch batch) {
    if (!store.deliver(shard, batch, batch.count == PATIENCE * usual)
        && batch.count == batch.hashes.length) {
      batch.widen();
    }
  }
}
