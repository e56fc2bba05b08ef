package dev.frieze.symbolic.local;

import dev.frieze.model.Budget;
import dev.frieze.model.process.Family;
import dev.frieze.model.process.Instance;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Where a local is live: where it may be read, by any process or claim, before it is assigned.
 *
 * @param counter the variable whose values are the program points, if there is one
 * @param live the points, as values of that variable, at which the local is live
 * @param points how many a process can reach
 */
public record Lifetime(Local local, Optional<Local> counter, List<String> live, int points) {
  /** For each local of a family. */
  public static List<Lifetime> of(Instance instance, Family family, Budget budget) {
    Locals locals = new Locals(instance, family);
    LocalAnalysis analysis = new LocalAnalysis(locals, budget);
    LocalStates points = analysis.points();
    return locals.all().stream()
        .map(
            local ->
                new Lifetime(local, analysis.programCounter(), live(local, points), points.size()))
        .toList();
  }

  /** In the order of the program counter's values. */
  private static List<String> live(Local local, LocalStates points) {
    return IntStream.range(0, points.size())
        .filter(point -> points.get(point).live().intersects(local.mask()))
        .boxed()
        .sorted(
            Comparator.comparing(point -> points.get(point).codes().stream().reduce(-1, Math::max)))
        .map(point -> points.spell(point).stream().findFirst().orElse("never read again"))
        .toList();
  }
}
