package dev.frieze.analysis.search;

import static java.util.Objects.requireNonNull;

import dev.frieze.analysis.Compared;
import dev.frieze.analysis.Prose;
import dev.frieze.analysis.Result;
import dev.frieze.analysis.wording.InstanceReport;
import dev.frieze.analysis.wording.Shown;
import dev.frieze.automata.Word;
import dev.frieze.explore.search.Sighting;
import dev.frieze.explore.sweep.Comparison;
import dev.frieze.explore.sweep.Side;
import dev.frieze.model.Alphabet;
import dev.frieze.model.Claim;
import dev.frieze.model.CompareOptions;
import dev.frieze.model.Exhausted;
import dev.frieze.model.Verdict;
import dev.frieze.model.process.SweepCounts;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Words the outcome of a comparison. */
public record ServiceReport(
    Claim claim,
    Swept protocol,
    Alphabet events,
    CompareOptions options,
    Comparison.Outcome outcome) {
  /** Of a longer word, the text has this many events from each end. */
  private static final int SHOWN = 12;

  public Result result() {
    List<Side> failing =
        outcome.differences().keySet().stream()
            .sorted(Comparator.comparingInt(side -> difference(side).word().length()))
            .toList();
    List<String> details = new ArrayList<>();
    failing.forEach(side -> details.addAll(witness(side)));
    if (options.oneWay()) {
      details.add("Whether the protocol has every word of the service was not asked.");
    } else if (failing.size() == 1) {
      details.add(inclusion(failing.get(0) == Side.PROTOCOL ? Side.SERVICE : Side.PROTOCOL));
    }
    details.addAll(cost(failing.isEmpty() && open().isEmpty()));
    Compared evidence =
        new Compared(
            outcome.counts(),
            verdict(Side.PROTOCOL),
            Optional.of(verdict(Side.SERVICE)).filter(verdict -> !options.oneWay()),
            failing.stream().map(this::evidence).toList());
    Verdict verdict = failing.isEmpty() ? verdict(Side.PROTOCOL) : Verdict.FAILS;
    return new Result(claim, verdict, Result.Scope.INSTANCE, headline(failing), details, evidence);
  }

  private String headline(List<Side> failing) {
    String where = protocol.subject().instance().where();
    if (failing.size() == 2) {
      return "service fails" + where + ": each side has a word that the other lacks";
    }
    if (failing.size() == 1) {
      return "service fails"
          + where
          + (failing.get(0) == Side.PROTOCOL
              ? ": the protocol has a word that the service does not allow"
              : ": the service has a word that the protocol cannot emit");
    }
    return open()
        .map(cause -> Result.unknown(claim, cause).headline())
        .orElse(
            "service holds"
                + where
                + (options.oneWay()
                    ? ": the service allows every word of the protocol"
                    : ": the protocol and the service have the same words"));
  }

  /** Why a direction without a word is still open. */
  private Optional<Exhausted> open() {
    return outcome.failure().map(found -> InstanceReport.failsFirst()).or(outcome::cause);
  }

  private Verdict verdict(Side side) {
    return outcome.differences().containsKey(side)
        ? Verdict.FAILS
        : open().<Verdict>map(Exhausted::reason).orElse(Verdict.HOLDS);
  }

  private String inclusion(Side side) {
    String sentence =
        side == Side.PROTOCOL
            ? "the service allows every word of the protocol"
            : "the protocol has every word of the service";
    return open()
        .map(cause -> "Whether " + sentence + " is unknown: " + cause.getMessage() + ".")
        .orElse("The other way holds: " + sentence + ".");
  }

  private List<String> witness(Side side) {
    Comparison.Difference difference = difference(side);
    List<String> lines = new ArrayList<>();
    lines.add(
        (side == Side.PROTOCOL ? "Only in the protocol: " : "Only in the service: ")
            + spell(difference.word()));
    if (!difference.shortest()) {
      lines.add("A shorter word may exist.");
    }
    difference.run().map(Shown::of).ifPresent(run -> lines.addAll(run.lines()));
    return lines;
  }

  private List<String> cost(boolean complete) {
    SweepCounts counts = outcome.counts();
    List<String> lines = new ArrayList<>();
    lines.add(
        "Stored "
            + protocol.extent(
                counts,
                options.sweep()
                    || options.oneWay()
                    || outcome.differences().containsKey(Side.SERVICE))
            + (options.sweep() ? "." : ", without a sweep."));
    lines.addAll(protocol.groupLines());
    if (options.sweep()) {
      lines.addAll(protocol.sweepLines(counts, complete));
    }
    return lines;
  }

  private String spell(Word word) {
    int length = word.length();
    return length <= 3 * SHOWN
        ? events.spell(word)
        : events.spell(word.slice(0, SHOWN))
            + " … "
            + events.spell(word.slice(length - SHOWN, length))
            + " ("
            + Prose.count(length, "event")
            + ")";
  }

  private Compared.Difference evidence(Side side) {
    Comparison.Difference difference = difference(side);
    return new Compared.Difference(
        side == Side.PROTOCOL,
        events.names(difference.word()),
        difference.run().map(Sighting::run));
  }

  private Comparison.Difference difference(Side side) {
    return requireNonNull(outcome.differences().get(side));
  }
}
