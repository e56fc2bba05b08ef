package dev.frieze.ide.review;

import dev.frieze.analysis.Result;
import dev.frieze.model.Alphabet;
import dev.frieze.model.Budget;
import dev.frieze.model.Claim;
import dev.frieze.model.Pattern;
import dev.frieze.model.SourceRange;
import dev.frieze.model.Spelling;
import dev.frieze.model.Symmetry;
import dev.frieze.model.Verdict;
import dev.frieze.model.WordSystem;
import dev.frieze.model.process.Family;
import dev.frieze.model.process.ProcessSymmetry;
import dev.frieze.model.process.ProcessSystem;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Offers the symmetries that hold although the text claims neither them nor more. */
final class Undeclared {
  /** Exchanges of two letters are tried in alphabets up to this size. */
  private static final int LETTERS = 6;

  private Undeclared() {}

  static void offer(Subject subject, Budget budget, Consumer<Remark> remarks) {
    Consumer<Result> offer =
        result -> {
          if (!isDeclared(result.claim(), subject, budget)) {
            String member = "symmetry " + result.claim().name();
            String sizes = result.headline().replaceFirst(".* is a symmetry, ", "");
            SourceRange range = subject.model().range();
            remarks.accept(Remark.hover(range, Verdicts.report(result)));
            remarks.accept(
                Remark.mining(
                        range, "+ " + member + (sizes.equals("for all sizes") ? "" : ", " + sizes))
                    .with(subject.insertion("Declare '" + member + "'", member)));
          }
        };
    if (subject.model() instanceof ProcessSystem system) {
      for (Family family : system.families()) {
        if (!family.single()) {
          Candidates.strongest(subject, Candidates.of(List.of(family), system), budget)
              .forEach(offer);
        }
      }
    } else if (subject.model() instanceof WordSystem words && !words.actions().isEmpty()) {
      Candidates.strongest(subject, "", budget).forEach(offer);
      exchanges(words.alphabet())
          .forEach(text -> Candidates.holding(subject, text, budget).ifPresent(offer));
    }
  }

  private static List<String> exchanges(Alphabet alphabet) {
    List<String> letters =
        alphabet.size() > LETTERS ? List.of() : Spelling.alphabet(alphabet).letters();
    List<String> exchanges = new ArrayList<>();
    for (int i = 0; i < letters.size(); i++) {
      for (String other : letters.subList(i + 1, letters.size())) {
        exchanges.add("rename(%1$s -> %2$s, %2$s -> %1$s)".formatted(letters.get(i), other));
      }
    }
    return exchanges;
  }

  private static boolean isDeclared(Claim found, Subject subject, Budget budget) {
    return subject.symmetries().stream()
        .filter(claim -> families(claim).equals(families(found)))
        .filter(claim -> pattern(claim).equals(pattern(found)))
        .anyMatch(
            claim ->
                subject.check(claim, budget, Verdicts.SYMMETRY).verdict().equals(Verdict.HOLDS));
  }

  private static Pattern pattern(Claim claim) {
    return claim instanceof ProcessSymmetry processes
        ? processes.pattern()
        : ((Symmetry) claim).pattern();
  }

  private static List<Family> families(Claim claim) {
    return claim instanceof ProcessSymmetry processes ? processes.families() : List.of();
  }
}
