package dev.frieze.explore.rules;

import it.unimi.dsi.fastutil.ints.IntArrayList;

/** Runs the members of an {@code each} one by one, holding back their writes until all are done. */
final class Broadcast {
  private final Cursor cursor;
  private final int firstQueueCell;
  private final IntArrayList cells = new IntArrayList();

  /** For each cell, the last member that wrote it, counted from 1, or 0. */
  private final int[] writers;

  private final int[] written;
  private int start;
  private int member;
  private boolean blocked;
  private boolean clashed;

  Broadcast(Cursor cursor, int firstQueueCell) {
    this.cursor = cursor;
    this.firstQueueCell = firstQueueCell;
    this.writers = new int[cursor.codes.length];
    this.written = new int[cursor.codes.length];
  }

  Broadcast begin() {
    for (int i = 0; i < cells.size(); i++) {
      writers[cells.getInt(i)] = 0;
    }
    cells.clear();
    start = cursor.writes();
    member = 0;
    blocked = false;
    clashed = false;
    return this;
  }

  /** Ends one member's body, and goes back to the state before the {@code each}. */
  void collect(boolean completed) {
    member++;
    blocked |= !completed;
    for (int write = start; write < cursor.writes(); write++) {
      int cell = cursor.writtenCell(write);
      if (writers[cell] == 0) {
        cells.add(cell);
      } else if (writers[cell] != member) {
        clashed |= cell >= firstQueueCell || written[cell] != cursor.codes[cell];
      }
      writers[cell] = member;
      written[cell] = cursor.codes[cell];
    }
    cursor.undo(start);
  }

  /** Makes all the writes, unless a member was blocked. */
  boolean commit() {
    if (blocked) {
      return false;
    }
    RuleCursor.require(!clashed);
    for (int i = 0; i < cells.size(); i++) {
      cursor.write(cells.getInt(i), written[cells.getInt(i)]);
    }
    return true;
  }
}
