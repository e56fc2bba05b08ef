package dev.frieze.synthesis.sat;

import java.util.Arrays;
import org.sat4j.core.LiteralsUtils;
import org.sat4j.minisat.orders.RSATPhaseSelectionStrategy;
import org.sat4j.minisat.orders.VarOrderHeap;

/**
 * Keeps activities and phases from one call of the solver to the next, so that each guess starts
 * from the last. SAT4J forgets them or, when kept hot, overlooks variables that were added since.
 */
final class WarmOrder extends VarOrderHeap {
  WarmOrder() {
    super(new RSATPhaseSelectionStrategy());
  }

  @Override
  public void init() {
    int known = activity.length;
    int size = lits.nVars() + 1;
    int[] phases = new int[known];
    Arrays.setAll(phases, variable -> variable == 0 ? 0 : phaseStrategy.select(variable));
    activity = Arrays.copyOf(activity, size);
    phaseStrategy.init(size);
    heap = createHeap(activity);
    heap.setBounds(size);
    for (int variable = 1; variable < size; variable++) {
      phaseStrategy.init(
          variable, variable < known ? phases[variable] : LiteralsUtils.negLit(variable));
      if (lits.belongsToPool(variable)) {
        heap.insert(variable);
      }
    }
  }
}
