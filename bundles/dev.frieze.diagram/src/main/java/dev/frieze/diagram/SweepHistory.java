package dev.frieze.diagram;

import dev.frieze.model.Progress;
import dev.frieze.model.process.HeldState;
import dev.frieze.model.process.SweepCounts;
import dev.frieze.model.process.Sweeping;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Listens to a sweep-line search, and keeps a bounded record of it. For one thread at a time. */
public final class SweepHistory implements Consumer<Progress> {
  private static final int MOST = 600;

  /**
   * One report of the search.
   *
   * @param line the first part of the progress value, where there is one
   */
  public record Moment(SweepCounts counts, OptionalLong line) {}

  private final List<Moment> moments = new ArrayList<>();

  /** A moment stands for so many stored states: it is the one among them that held the most. */
  private long span = 1;

  private Optional<Moment> latest = Optional.empty();

  @Override
  public void accept(Progress event) {
    if (event instanceof Sweeping sweeping) {
      OptionalLong line =
          sweeping.line().stream()
              .limit(1)
              .mapToLong(part -> part)
              .filter(part -> part != HeldState.UNDEFINED)
              .findFirst();
      latest = Optional.of(new Moment(sweeping.counts(), line));
      add(latest.get());
      while (moments.size() > MOST) {
        span *= 2;
        List<Moment> finer = List.copyOf(moments);
        moments.clear();
        finer.forEach(this::add);
      }
    }
  }

  /** In order, and ending with the last report. */
  public List<Moment> moments() {
    return Stream.concat(moments.stream(), latest.stream()).distinct().toList();
  }

  private void add(Moment moment) {
    int last = moments.size() - 1;
    if (last < 0 || moments.get(last).counts().stored() / span < moment.counts().stored() / span) {
      moments.add(moment);
    } else if (moments.get(last).counts().held() < moment.counts().held()) {
      moments.set(last, moment);
    }
  }
}
