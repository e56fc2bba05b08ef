package dev.frieze.ide.review;

import dev.frieze.analysis.Analysis;
import dev.frieze.analysis.Result;
import dev.frieze.ide.text.Insertions;
import dev.frieze.language.text.Source;
import dev.frieze.model.Budget;
import dev.frieze.model.Claim;
import dev.frieze.model.Model;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A model under review, at its default parameters. It remembers what has been decided of it. */
public final class Subject {
  private final Source source;
  private final Analysis analysis;
  private final Map<Claim, Result> results = new HashMap<>();

  public Subject(Source source, Analysis analysis) {
    this.source = source;
    this.analysis = analysis;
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

  /** The text's symmetry claims. */
  List<Claim> symmetries() {
    return model().claims().stream().filter(claim -> claim.kind() == Claim.Kind.SYMMETRY).toList();
  }

  /** A change that adds a member to the system. */
  public Fix insertion(String title, String member) {
    return new Fix(title, List.of(Insertions.member(source.text(), member)));
  }
}
