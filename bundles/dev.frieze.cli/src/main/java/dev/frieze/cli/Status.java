package dev.frieze.cli;

import dev.frieze.analysis.Result;
import dev.frieze.model.Verdict;
import java.util.List;

/** The exit statuses, which scripts depend on. */
final class Status {
  static final int HOLDS = 0;
  static final int REFUTED = 1;
  static final int BAD_INPUT = 2;
  static final int UNDECIDED = 3;

  /** As a shell reports a process that SIGPIPE ended. */
  static final int BROKEN_PIPE = 141;

  private Status() {}

  static int of(List<Result> results) {
    List<Verdict> verdicts =
        results.stream().filter(result -> !result.isWarning()).map(Result::verdict).toList();
    return verdicts.contains(Verdict.FAILS)
        ? REFUTED
        : verdicts.stream().allMatch(Verdict.HOLDS::equals) ? HOLDS : UNDECIDED;
  }
}
