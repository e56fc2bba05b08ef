package dev.frieze.explore.rules;

import dev.frieze.explore.states.Packing;
import dev.frieze.model.process.Expr;
import dev.frieze.model.process.Instance;
import dev.frieze.model.process.Points;
import dev.frieze.model.process.Storage;
import java.io.Serializable;
import java.lang.invoke.MethodHandles;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The rules of an instance and some observed expressions, as the bytes of one class. It is
 * immutable and serialisable, and holds nothing of the model, so another machine can run it.
 */
public final class Program implements Serializable {
  private final byte[] code;
  private final Packing packing;
  private final RuleIndex index;
  private final int points;
  private final int firstQueueCell;
  private transient @Nullable Class<? extends RuleCursor> loaded;

  private Program(byte[] code, Packing packing, RuleIndex index, int points, int firstQueueCell) {
    this.code = code;
    this.packing = packing;
    this.index = index;
    this.points = points;
    this.firstQueueCell = firstQueueCell;
  }

  /** A cursor knows each observed expression by its place in the list. */
  public static Program compile(Points points, List<Expr> observed) {
    Instance instance = points.instance();
    return new Program(
        new ClassCompiler(points).compile(observed),
        Packing.of(instance),
        new RuleIndex(instance),
        points.count(),
        instance.storages().stream()
            .filter(Storage::isQueue)
            .mapToInt(Storage::base)
            .min()
            .orElse(instance.cells()));
  }

  public Packing packing() {
    return packing;
  }

  public RuleCursor cursor() {
    return cursor(packing);
  }

  /** For states that have further cells, which the rules leave alone. */
  public RuleCursor cursor(Packing extended) {
    try {
      return load()
          .getDeclaredConstructor(Program.class, Packing.class)
          .newInstance(this, extended);
    } catch (ReflectiveOperationException impossible) {
      throw new LinkageError("compiled rules do not load", impossible);
    }
  }

  RuleIndex index() {
    return index;
  }

  int points() {
    return points;
  }

  int firstQueueCell() {
    return firstQueueCell;
  }

  private synchronized Class<? extends RuleCursor> load() throws IllegalAccessException {
    if (loaded == null) {
      loaded =
          MethodHandles.lookup()
              .defineHiddenClass(code, true)
              .lookupClass()
              .asSubclass(RuleCursor.class);
    }
    return loaded;
  }
}
