package dev.frieze.explore.sweep;

import dev.frieze.explore.search.Sighting;
import dev.frieze.explore.search.Sights;
import dev.frieze.model.Exhausted;
import dev.frieze.model.process.SweepCounts;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.BooleanSupplier;
import java.util.function.IntConsumer;

/** Sweeps the states of a subject for false conditions, a deadlock and a failure of the model. */
public final class StateSweep {
  /** What a sweep held, and what it saw. */
  public record Outcome(SweepCounts counts, Sights<Sighting> sights) {}

  private final Subject subject;
  private final Room room;
  private final Measure measure;
  private final Census census;

  private StateSweep(Subject subject, List<Measure.Part> progress, Room room) {
    this.subject = subject;
    this.room = room;
    measure = subject.measure(progress);
    census = new Census(measure, room.budget());
  }

  /** Sweeps until the end, a failure of the model, or every condition has been false. */
  public static Outcome of(Subject subject, Room room) {
    StateSweep sweep = new StateSweep(subject, subject.progress(room.budget()), room);
    int sights = Sights.CONDITIONS + subject.conditions();
    BitSet wanted = new BitSet();
    wanted.set(0, sights);
    Map<Integer, Sighting> seen = new HashMap<>();
    boolean complete = false;
    Optional<Exhausted> cause = Optional.empty();
    try {
      complete =
          sweep.run(
              wanted,
              () -> sights > Sights.CONDITIONS && wanted.nextSetBit(Sights.CONDITIONS) < 0,
              (sight, choices) -> seen.put(sight, sweep.shorten(sight, choices)));
    } catch (Exhausted exhausted) {
      cause = Optional.of(exhausted);
    } catch (OutOfMemoryError full) {
      cause = Optional.of(Exhausted.heap());
    }
    return new Outcome(
        sweep.census.end(),
        Sights.of(
            subject.conditions(), sight -> Optional.ofNullable(seen.get(sight)), complete, cause));
  }

  /** The way to a failure that another search has met. */
  static Sighting failure(Subject subject, Room room) {
    StateSweep sweep = new StateSweep(subject, subject.progress(room.budget()), room.quiet());
    return sweep.shorten(Sights.FAILURE, sweep.first(Sights.FAILURE));
  }

  /** Tells whether it came to the end. Each sight is taken off the wanted ones as it is seen. */
  private boolean run(BitSet wanted, BooleanSupplier enough, BiConsumer<Integer, long[]> seen) {
    Successors successors = subject.successors();
    int width = measure.width();
    try (Trail trail = room.trail()) {
      SweepLine line = new SweepLine(Nodes.STATES, measure, trail::add, census);
      IntConsumer see =
          sight -> {
            if (wanted.get(sight)) {
              wanted.clear(sight);
              seen.accept(sight, trail.choices(line.number()));
            }
          };
      successors.forEachStart((state, choice) -> line.start(state, 0, width, choice));
      while (line.advance()) {
        if (enough.getAsBoolean()) {
          return false;
        }
        int count = successors.expand(line.words(), line.from());
        if (count == 0 && !successors.hasFailed()) {
          see.accept(Sights.DEADLOCK);
        }
        for (int condition = 0; condition < subject.conditions(); condition++) {
          if (successors.refutes(condition)) {
            see.accept(Sights.CONDITIONS + condition);
          }
        }
        if (successors.hasFailed() && wanted.get(Sights.FAILURE)) {
          see.accept(Sights.FAILURE);
          return false;
        }
        for (int i = 0; i < count; i++) {
          line.offer(successors.targets(), i * width, width, i);
        }
      }
      return true;
    }
  }

  /** For a sight that is known to be there. */
  private long[] first(int sight) {
    BitSet wanted = new BitSet();
    wanted.set(sight);
    List<long[]> found = new ArrayList<>();
    run(wanted, wanted::isEmpty, (unused, choices) -> found.add(choices));
    return found.get(0);
  }

  /** A sweep finds some run. A breadth-first search finds a shortest one, if it fits. */
  private Sighting shorten(int sight, long[] choices) {
    Optional<long[]> shortest =
        measure.parts() == 0
            ? Optional.of(choices)
            : room.ifSmall(0, modest -> new StateSweep(subject, List.of(), modest).first(sight));
    return new Sighting(subject.run(shortest.orElse(choices), room.budget()), shortest.isPresent());
  }
}
