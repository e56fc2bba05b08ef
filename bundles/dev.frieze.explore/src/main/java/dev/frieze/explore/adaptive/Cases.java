package dev.frieze.explore.adaptive;

import dev.frieze.channels.terms.Term;
import dev.frieze.channels.terms.Terms;
import dev.frieze.model.process.Domain;
import it.unimi.dsi.fastutil.longs.Long2IntMap;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.List;

/** The cases of a {@link Term.Kind#SWITCH}, numbered, for looking up by value. */
final class Cases {
  private final Long2IntMap byValue = new Long2IntOpenHashMap();
  private final int[] byPoint;
  private final Term[] results;
  private int firstPoint = -1;

  Cases(Term choice, Terms terms) {
    List<Term> cases = choice.operand(1).operands();
    results = cases.stream().map(one -> one.operand(0)).toArray(Term[]::new);
    byPoint = new int[terms.points().count()];
    for (int number = 0; number < results.length; number++) {
      for (Term value : cases.get(number).operand(1).operands()) {
        if (value.kind() == Term.Kind.POINT) {
          firstPoint = (int) (value.value() - terms.value(value));
          byPoint[(int) value.value()] = number;
        } else {
          byValue.put(value.canFail() ? Values.FAILED : value.value(), number);
        }
      }
    }
  }

  /** The point that a value of the subject is, or -1. */
  int point(long value) {
    return firstPoint < 0 || value == Domain.NONE || value == Values.FAILED
        ? -1
        : firstPoint + (int) value;
  }

  int caseOf(int point) {
    return byPoint[point];
  }

  Term result(long value) {
    return results[point(value) < 0 ? byValue.get(value) : byPoint[point(value)]];
  }
}
