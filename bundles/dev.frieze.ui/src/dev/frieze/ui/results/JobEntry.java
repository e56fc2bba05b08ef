package dev.frieze.ui.results;

import dev.frieze.ide.jobs.Finding;
import dev.frieze.ui.jobs.AnalysisJob;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;

/** A job in the Results view. It is for the UI thread. */
final class JobEntry {
  /** A finding under its job. */
  record Row(JobEntry entry, int index) {
    Finding finding() {
      return entry.findings.get(index);
    }
  }

  private final AnalysisJob job;
  private List<Finding> findings = List.of();
  private boolean running = true;
  private boolean stale;
  private boolean sketched;

  JobEntry(AnalysisJob job) {
    this.job = job;
  }

  AnalysisJob job() {
    return job;
  }

  /** Takes in what the job has done since the last time. Returns whether it has new findings. */
  boolean poll() {
    running = job.isRunning();
    int known = findings.size();
    findings = job.report().findings();
    return findings.size() > known;
  }

  boolean isRunning() {
    return running;
  }

  /** Returns whether this is the job's first candidate to be shown. */
  boolean beginSketching() {
    boolean first = !sketched;
    sketched = true;
    return first;
  }

  boolean isStale() {
    return stale;
  }

  void setStale(boolean changed) {
    stale = changed;
  }

  List<Row> rows() {
    return IntStream.range(0, findings.size()).mapToObj(index -> new Row(this, index)).toList();
  }

  /** The first of the worst findings; among equals, one that has a drawing. */
  Optional<Row> foremost() {
    return rows().stream()
        .min(
            Comparator.comparing((Row row) -> row.finding().mark())
                .thenComparing(row -> row.finding().exhibit().isEmpty()));
  }

  String title() {
    return job.getName() + job.report().where();
  }

  /** The progress, or how it ended. */
  String status() {
    String time = String.format(Locale.ROOT, "%.1f s", job.elapsed().toMillis() / 1000.0);
    if (running) {
      return job.progress() + ", " + time;
    }
    return job.wasCancelled() ? "cancelled" : time;
  }
}
