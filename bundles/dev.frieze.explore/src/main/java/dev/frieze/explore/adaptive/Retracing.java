package dev.frieze.explore.adaptive;

import dev.frieze.explore.canon.Anatomy;
import dev.frieze.explore.canon.Canon;
import dev.frieze.explore.rules.Program;
import dev.frieze.explore.rules.RuleCursor;
import dev.frieze.explore.search.Lifting;
import dev.frieze.model.Permutation;
import dev.frieze.model.process.Instance;
import dev.frieze.model.process.Move;
import dev.frieze.model.process.Run;
import dev.frieze.model.process.State;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;

/** Finds a real run to a state that the store stands for, from its end backwards. */
record Retracing(
    Instance instance,
    AnnotatedStore store,
    Expansion expansion,
    Anatomy anatomy,
    Program program) {
  Run to(int[] last) {
    Deque<Move> moves = new ArrayDeque<>();
    RuleCursor cursor = program.cursor();
    int[] state = last;
    for (Entry from = store.firstWith(state).parent;
        from != null;
        from = store.firstWith(state).parent) {
      int[] after = state;
      state = predecessor(from, after);
      Lifting.step(
          cursor,
          state,
          rule -> Arrays.equals(cursor.codes(), after),
          rule -> moves.addFirst(cursor.move(instance.system().rules().get(rule))));
    }
    return Run.replay(instance, new State(state), List.copyOf(moves));
  }

  /** Some step of the entry reaches the state but for a permutation, which maps its source too. */
  private int[] predecessor(Entry from, int[] state) {
    List<int[]> found = new ArrayList<>();
    Expansion.Observer observer =
        (source, successor, cells) -> {
          if (found.isEmpty() && store.shareOrbit(successor, state)) {
            Canon canon = store.annotation(cells).canon;
            long[] wanted = canon.of(state).clone();
            Permutation back = canon.renaming().orElseThrow().inverse();
            if (Arrays.equals(canon.of(successor), wanted)) {
              found.add(anatomy.rename(canon.renaming().orElseThrow().then(back), source));
            }
          }
        };
    if (expansion.expand(from, observer) && found.isEmpty()) {
      expansion.unwind(from, observer);
    }
    Run.confirm(!found.isEmpty(), "of annotated states has no real step");
    return found.get(0);
  }
}
