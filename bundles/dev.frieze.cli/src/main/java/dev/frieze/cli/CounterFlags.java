package dev.frieze.cli;

import dev.frieze.model.CounterOptions;
import picocli.CommandLine.Option;

/** The options of a counter program. */
final class CounterFlags {
  @Option(
      names = "--analyses",
      paramLabel = "all|reachability|liveness|none",
      description = "Which analyses leave out counters. Default: all.")
  CounterOptions.Analyses analyses = CounterOptions.DEFAULT.analyses();

  @Option(
      names = "--each",
      paramLabel = "auto|parallel|serial",
      description = "How counters follow an 'each'. Default: auto, the cheaper way.")
  CounterOptions.Each each = CounterOptions.DEFAULT.each();

  CounterOptions options() {
    return new CounterOptions(analyses, each);
  }
}
