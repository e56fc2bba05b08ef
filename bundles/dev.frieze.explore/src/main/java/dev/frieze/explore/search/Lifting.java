package dev.frieze.explore.search;

import dev.frieze.explore.canon.Canon;
import dev.frieze.explore.rules.Cursor;
import dev.frieze.explore.rules.RuleCursor;
import dev.frieze.explore.rules.Steps;
import dev.frieze.model.process.Instance;
import dev.frieze.model.process.Move;
import dev.frieze.model.process.Run;
import dev.frieze.model.process.State;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.function.IntPredicate;
import java.util.function.ObjIntConsumer;

/** Follows a path of representatives in the unreduced model. */
public final class Lifting {
  private Lifting() {}

  /**
   * The real states, from the first representative, which is initial since the group keeps initial
   * states so. At each step the cursor stands on the new state while the visitor is told the rule.
   */
  public static <C extends Cursor> List<int[]> states(
      Space<C> space, List<long[]> path, ObjIntConsumer<C> visitor) {
    C cursor = space.cursors().get();
    Canon canon = space.quotient().canons().get();
    List<int[]> states = new ArrayList<>();
    states.add(space.quotient().packing().unpack(path.get(0)));
    for (long[] wanted : path.subList(1, path.size())) {
      states.add(
          step(
              cursor,
              states.get(states.size() - 1),
              rule -> Arrays.equals(canon.of(cursor), wanted),
              rule -> visitor.accept(cursor, rule)));
    }
    return states;
  }

  /** The run of a process model, replayed. */
  public static Run run(Instance instance, Space<RuleCursor> space, List<long[]> path) {
    List<Move> moves = new ArrayList<>();
    List<int[]> states =
        states(
            space,
            path,
            (cursor, rule) -> moves.add(cursor.move(instance.system().rules().get(rule))));
    return Run.replay(instance, new State(states.get(0)), moves);
  }

  /** The first successor of a state that passes a test, with the cursor standing on it. */
  public static int[] step(Cursor cursor, int[] from, IntPredicate wanted, IntConsumer visitor) {
    List<int[]> found = new ArrayList<>();
    cursor.load(from);
    cursor.expand(
        new Steps() {
          @Override
          public void taken(int rule) {
            if (found.isEmpty() && wanted.test(rule)) {
              found.add(cursor.codes().clone());
              visitor.accept(rule);
            }
          }

          @Override
          public void failed(int rule) {}
        });
    Run.confirm(!found.isEmpty(), "of the quotient has no real step");
    return found.get(0);
  }
}
