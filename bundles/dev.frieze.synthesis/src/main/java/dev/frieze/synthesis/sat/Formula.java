package dev.frieze.synthesis.sat;

import dev.frieze.automata.Allowance;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.Arrays;
import java.util.stream.Stream;
import org.sat4j.core.VecInt;
import org.sat4j.minisat.SolverFactory;
import org.sat4j.minisat.core.DataStructureFactory;
import org.sat4j.minisat.core.Solver;
import org.sat4j.specs.ContradictionException;
import org.sat4j.specs.IConstr;
import org.sat4j.specs.ISolverService;
import org.sat4j.specs.SearchListenerAdapter;
import org.sat4j.specs.TimeoutException;

/**
 * A growing set of clauses in one incremental solver. A literal is a variable or its negative.
 * After the effort or the allowance has thrown, the formula is of no more use.
 */
public final class Formula {
  public static final int TRUE = 1;
  public static final int FALSE = -TRUE;

  private static final int BYTES_PER_VARIABLE = 260;
  private static final int BYTES_PER_CLAUSE = 80;
  private static final int EFFORT_PER_CLAUSE = 2;
  private static final int PAIRWISE = 10;

  private final Solver<DataStructureFactory> solver =
      (Solver<DataStructureFactory>) SolverFactory.newGlucose21();

  private final Effort effort;
  private final Allowance allowance;
  private final VecInt buffer = new VecInt();
  private boolean contradictory;
  private long bytes;
  private long clauses;
  private long propagations;

  public Formula(Effort effort, Allowance allowance) {
    this.effort = effort;
    this.allowance = allowance;
    solver.setOrder(new WarmOrder());
    // A limit in conflicts, unlike the default one in seconds, starts no timer thread.
    solver.setTimeoutOnConflicts(Integer.MAX_VALUE);
    solver.setSearchListener(new Meter());
    buffer.push(variable());
    commit();
  }

  public int variable() {
    bytes += BYTES_PER_VARIABLE;
    return solver.nextFreeVarId(true);
  }

  public int[] variables(int count) {
    int[] variables = new int[count];
    Arrays.setAll(variables, i -> variable());
    return variables;
  }

  public void clause(int... literals) {
    buffer.clear();
    for (int literal : literals) {
      if (literal == TRUE) {
        return;
      }
      if (literal != FALSE) {
        buffer.push(literal);
      }
    }
    commit();
  }

  public void implies(int premise, int... options) {
    int[] literals = Arrays.copyOf(options, options.length + 1);
    literals[options.length] = -premise;
    clause(literals);
  }

  /** A literal that holds exactly when one of the given ones does. */
  public int or(int... literals) {
    int[] possible = possible(literals);
    if (possible.length <= 1) {
      return possible.length == 0 ? FALSE : possible[0];
    }
    int any = variable();
    implies(any, possible);
    for (int literal : possible) {
      clause(-literal, any);
    }
    return any;
  }

  /** Pairwise for a few literals; for more, by rows and columns (Chen, ModRef 2010). */
  public void atMostOne(int... literals) {
    int[] possible = possible(literals);
    if (possible.length <= PAIRWISE) {
      for (int i = 0; i < possible.length; i++) {
        for (int j = 0; j < i; j++) {
          clause(-possible[i], -possible[j]);
        }
      }
      return;
    }
    int side = (int) Math.ceil(Math.sqrt(possible.length));
    int[] rows = variables(side);
    int[] columns = variables(side);
    for (int i = 0; i < possible.length; i++) {
      clause(-possible[i], rows[i / side]);
      clause(-possible[i], columns[i % side]);
    }
    atMostOne(rows);
    atMostOne(columns);
  }

  public void exactlyOne(int... literals) {
    clause(literals);
    atMostOne(literals);
  }

  /** Fresh variables of which exactly one holds. */
  public int[] choice(int count) {
    int[] choice = count == 1 ? new int[] {TRUE} : variables(count);
    exactlyOne(choice);
    return choice;
  }

  /** Makes a square of literals, which has one true in each row, a permutation. */
  public int[][] permutation(int[][] rows) {
    for (int column = 0; column < rows.length; column++) {
      int j = column;
      exactlyOne(Arrays.stream(rows).mapToInt(row -> row[j]).toArray());
    }
    return rows;
  }

  /** A fresh permutation matrix. */
  public int[][] permutation(int size) {
    return permutation(Stream.generate(() -> choice(size)).limit(size).toArray(int[][]::new));
  }

  public boolean solve() {
    try {
      contradictory = contradictory || !solver.isSatisfiable(true);
    } catch (TimeoutException conflicts) {
      throw new Effort.Spent();
    }
    account();
    return !contradictory;
  }

  /** The value of a literal in the last solution. */
  public boolean value(int literal) {
    return solver.model(Math.abs(literal)) == (literal > 0);
  }

  /** The index of the first true literal in the last solution, or -1. */
  public int chosen(int[] literals) {
    for (int i = 0; i < literals.length; i++) {
      if (value(literals[i])) {
        return i;
      }
    }
    return -1;
  }

  private static int[] possible(int[] literals) {
    IntList possible = new IntArrayList(literals.length);
    for (int literal : literals) {
      if (literal != FALSE) {
        possible.add(literal);
      }
    }
    return possible.toIntArray();
  }

  private void commit() {
    bytes += BYTES_PER_CLAUSE + 4L * buffer.size();
    if (++clauses % 1024 == 0) {
      effort.spend(1024 * EFFORT_PER_CLAUSE);
      allowance.permit(bytes);
    }
    try {
      if (!contradictory) {
        solver.addClause(buffer);
      }
    } catch (ContradictionException empty) {
      contradictory = true;
    }
  }

  private void account() {
    long total = solver.getStats().getPropagations();
    effort.spend(total - propagations);
    propagations = total;
    allowance.permit(bytes);
  }

  private final class Meter extends SearchListenerAdapter<ISolverService> {
    private int conflicts;

    @Override
    public void conflictFound(IConstr conflict, int level, int trail) {
      if (++conflicts % 64 == 0) {
        account();
      }
    }
  }
}
