package dev.frieze.explore.adaptive;

import dev.frieze.explore.canon.Subgroups;
import dev.frieze.explore.states.Packing;
import dev.frieze.explore.states.StateSet;
import dev.frieze.model.Budget;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The annotated states that a search has reached, in one chain for each orbit under all
 * permutations. A state is stored only if those of its chain do not, together, subsume it; and then
 * with the coarsest partition that it and they are found to fill.
 */
final class AnnotatedStore {
  private static final int SCANS_PER_TICK = 16;
  private static final int ENTRY_BYTES = 88;
  private static final int ANNOTATION_BYTES_PER_CELL = 120;

  /** How many pieces one test of subsumption may look at. Giving up only stores a state more. */
  private static final int EFFORT = 4096;

  private final Subgroups subgroups;
  private final Tags tags;
  private final Meter meter;
  private final Budget budget;
  private final Packing packing;
  private final Map<Partition, Annotation> annotations = new HashMap<>();
  private final Annotation coarsest;
  private final StateSet orbits;
  private final List<Entry> latest = new ArrayList<>();
  private long stored;
  private long replaced;
  private int effort;
  private long scanned;

  AnnotatedStore(Subgroups subgroups, Tags tags, Meter meter, Budget budget) {
    this.meter = meter;
    this.subgroups = subgroups;
    this.tags = tags;
    this.budget = budget;
    packing = subgroups.anatomy().packing();
    orbits = new StateSet(packing.words());
    coarsest = annotation(tags.families());
  }

  long stored() {
    return stored;
  }

  long replaced() {
    return replaced;
  }

  Annotation annotation(Partition partition) {
    return annotations.computeIfAbsent(partition, it -> new Annotation(it, tags, subgroups));
  }

  /** Its entry, unless all the states that it stands for are known. */
  Optional<Entry> add(int[] state, Partition partition, @Nullable Entry parent) {
    meter.tick();
    int orbit = orbits.add(coarsest.canon.of(state), 0, 0);
    Entry chain = orbit < latest.size() ? latest.get(orbit) : null;
    if (chain != null && chain.annotation.equals(coarsest)) {
      return Optional.empty();
    }
    Annotated reached = new Annotated(subgroups, state, partition);
    if (isSubsumed(reached, chain)) {
      return Optional.empty();
    }
    Annotated widest = widen(reached.withTwinsTogether(), chain);
    Entry entry = new Entry(widest, annotation(widest.partition()), parent, chain);
    if (chain == null) {
      latest.add(entry);
    } else {
      latest.set(orbit, entry);
      replaceCopies(entry);
    }
    stored++;
    budget.permit(
        stored * (ENTRY_BYTES + (long) Long.BYTES * packing.words())
            + orbits.bytes()
            + (long) annotations.size() * ANNOTATION_BYTES_PER_CELL * (16 + packing.cells()));
    return Optional.of(entry);
  }

  /** The earliest entry that stands for a state. The state is one that its step itself reached. */
  Entry firstWith(int[] state) {
    Annotated wanted = new Annotated(subgroups, state, tags.families());
    return chain(latest.get(orbits.find(coarsest.canon.of(state), 0)))
        .filter(entry -> entry.holds(wanted))
        .reduce((later, earlier) -> earlier)
        .orElseThrow();
  }

  /** Whether some permutation maps one state to the other. */
  boolean shareOrbit(int[] one, int[] other) {
    return Arrays.equals(coarsest.canon.of(one).clone(), coarsest.canon.of(other));
  }

  int chains() {
    return latest.size();
  }

  /** The entry of a chain that has the fewest cells. */
  Entry coarsestOf(int chain) {
    return chain(latest.get(chain))
        .min(Comparator.comparingInt(entry -> entry.annotation.cells))
        .orElseThrow();
  }

  List<Entry> entries() {
    return latest.stream().flatMap(AnnotatedStore::chain).toList();
  }

  private static Stream<Entry> chain(Entry last) {
    return Stream.iterate(last, Objects::nonNull, entry -> entry.earlier);
  }

  private boolean isSubsumed(Annotated state, @Nullable Entry chain) {
    effort = EFFORT;
    return covers(chain, state);
  }

  /**
   * An entry that holds the representative holds a piece, and the other pieces must be held too.
   */
  private boolean covers(@Nullable Entry chain, Annotated state) {
    meter.tick();
    Annotation cutting = null;
    for (Entry entry = chain; entry != null; entry = entry.earlier) {
      if (holds(entry, state)) {
        if (state.straddling(entry.annotation.partition) < 0) {
          return true;
        }
        cutting =
            cutting == null || entry.annotation.cells < cutting.cells ? entry.annotation : cutting;
      }
    }
    if (cutting == null || effort-- <= 0) {
      return false;
    }
    Partition cells = cutting.partition;
    int point = state.straddling(cells);
    // Trying each place for one odd process spares sharing out all the others, cut by cut.
    for (int odd : state.partition().cellWith(point)) {
      if (cells.cellWith(odd).length == 1 && !state.hasTwin(odd)) {
        return new Question(odd, place -> place).unwind(state, piece -> covers(chain, piece));
      }
    }
    return state.split(
        point, other -> cells.cellOf(other) == cells.cellOf(point), piece -> covers(chain, piece));
  }

  /** Merges two cells wherever all the states that this adds are known already. */
  private Annotated widen(Annotated state, @Nullable Entry chain) {
    if (chain == null) {
      return state;
    }
    int[] cells = state.partition().cells();
    for (int i = 0; i < cells.length; i++) {
      for (int j = 0; j < i; j++) {
        if (tags.families().cellOf(cells[i]) == tags.families().cellOf(cells[j])
            && isHeld(state.exchanging(cells[j], cells[i]), chain)) {
          Annotated wider = state.with(state.partition().merge(cells[j], cells[i]));
          if (isSubsumed(wider, new Entry(state, annotation(state.partition()), null, chain))) {
            return widen(wider, chain);
          }
        }
      }
    }
    return state;
  }

  private boolean holds(Entry entry, Annotated state) {
    if (++scanned % SCANS_PER_TICK == 0) {
      meter.tick();
    }
    return !entry.isReplaced() && entry.holds(state);
  }

  private boolean isHeld(Annotated state, Entry chain) {
    for (Entry entry = chain; entry != null; entry = entry.earlier) {
      if (holds(entry, state)) {
        return true;
      }
    }
    return false;
  }

  private void replaceCopies(Entry wider) {
    for (Entry entry = wider.earlier; entry != null; entry = entry.earlier) {
      if (!entry.isReplaced()
          && entry.annotation.partition.refines(wider.annotation.partition)
          && Arrays.equals(wider.words, wider.annotation.canon.of(packing.unpack(entry.words)))) {
        entry.replacedAt = wider.depth;
        replaced++;
      }
    }
  }
}
