package dev.frieze.symbolic.counters;

import dev.frieze.model.process.Expr;
import org.jspecify.annotations.Nullable;

/**
 * A cell that holds an id: a token, or a place in a queue. In the program it is two cells. One has
 * the local state of the process that it names. The other says who that is: nobody; or the label of
 * the first cell that names the same process; or, in a queue, a process that no other cell names.
 *
 * @param number its place among its family's holders, and its label if it has one
 * @param cell in the source
 * @param queue the source's cell of the head of its queue, or -1 for a token
 */
record Holder(int number, int cell, int queue, boolean optional, Expr.Read who, Expr.Read state) {
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Holder holder && holder.cell == cell;
  }

  @Override
  public int hashCode() {
    return cell;
  }
}
