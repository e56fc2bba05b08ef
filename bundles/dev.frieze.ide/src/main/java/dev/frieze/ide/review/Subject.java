package dev.frieze.ide.review;

import dev.frieze.analysis.Analysis;
import dev.frieze.analysis.Result;
import dev.frieze.ide.text.Insertions;
import dev.frieze.language.peers.PeerFormat;
import dev.frieze.language.text.Source;
import dev.frieze.model.Budget;
import dev.frieze.model.Claim;
import dev.frieze.model.ExploreOptions;
import dev.frieze.model.Model;
import dev.frieze.model.Verdict;
import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A model under review, at its default parameters. It remembers what has been decided of it. */
public final class Subject {
  private final Source source;
  private final Analysis analysis;
  private final boolean editable;
  private final Map<Claim, Result> results = new HashMap<>();
  private final Set<Claim> failing = new HashSet<>();

  Subject(Source source, Analysis analysis) {
    this.source = source;
    this.analysis = analysis;
    editable = PeerFormat.of(source).isEmpty();
  }

  public Source source() {
    return source;
  }

  public Model model() {
    return analysis.model();
  }

  public Analysis analysis() {
    return analysis;
  }

  /**
   * Decides a claim once, within a time of its own. Throws {@link Exhausted} if the budget ends.
   */
  public Result check(Claim claim, Budget budget, Duration time) {
    Result result = results.computeIfAbsent(claim, c -> analysis.check(c, budget.within(time)));
    budget.check();
    return result;
  }

  /** The one search of the instance, within a time of its own. */
  List<Result> explore(Budget budget, Duration time) {
    List<Result> found = analysis.explore(ExploreOptions.DEFAULT, budget.within(time));
    found.stream()
        .filter(result -> result.verdict().equals(Verdict.FAILS))
        .forEach(result -> failing.add(result.claim()));
    return found;
  }

  /** The text's symmetry claims. */
  List<Claim> symmetries() {
    return model().claims().stream().filter(claim -> claim.kind() == Claim.Kind.SYMMETRY).toList();
  }

  /** Fixes are Frieze source, which would ruin a file in a peer's format. */
  boolean isEditable() {
    return editable;
  }

  /** The change that adds a member to the system, unless the text cannot take one. */
  List<Fix> insertion(String title, String member) {
    return editable
        ? List.of(new Fix(title, List.of(Insertions.member(source.text(), member))))
        : List.of();
  }

  /** Whether the search of the instance, if it has run, found a claim to fail. */
  boolean failsInInstance(Claim claim) {
    return failing.contains(claim);
  }
}
