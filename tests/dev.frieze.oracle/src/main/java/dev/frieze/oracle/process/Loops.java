package dev.frieze.oracle.process;

import dev.frieze.model.process.Domain;
import dev.frieze.model.process.Instance;
import dev.frieze.model.process.Interpreter;
import dev.frieze.model.process.Move;
import dev.frieze.model.process.Rule;
import dev.frieze.model.process.Run;
import dev.frieze.model.process.State;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Fairness of a lasso, by the definition. */
public final class Loops {
  private Loops() {}

  /** Whether the loop of a run meets every condition of fairness, for every process. */
  public static boolean isFair(Run run) {
    Instance instance = run.instance();
    Interpreter interpreter = new Interpreter(instance);
    int loop = run.loop().orElseThrow();
    List<State> states = run.states().subList(loop, run.states().size());
    List<Move> taken = run.moves().subList(loop, run.moves().size());
    Predicate<List<Move>> served =
        moves ->
            taken.stream().anyMatch(moves::contains)
                || states.stream()
                    .anyMatch(
                        state ->
                            moves.stream()
                                .allMatch(
                                    move ->
                                        interpreter.fire(state, move)
                                            instanceof Interpreter.Disabled));
    return instance.system().fairness().stream()
            .allMatch(
                fair ->
                    Domain.tuples(instance.domains(fair.binders()))
                        .allMatch(
                            values ->
                                states.stream()
                                    .anyMatch(
                                        state ->
                                            interpreter.value(
                                                    fair.condition(), state, fair.binders(), values)
                                                != 0)))
        && instance.system().rules().stream()
            .filter(Rule::fair)
            .flatMap(
                rule ->
                    interpreter
                        .moves(rule)
                        .collect(Collectors.groupingBy(Move::process))
                        .values()
                        .stream())
            .allMatch(served);
  }
}
