package dev.frieze.analysis.proofs;

import static java.util.stream.Collectors.joining;

import dev.frieze.analysis.Evidence;
import dev.frieze.analysis.Proved;
import dev.frieze.analysis.Result;
import dev.frieze.analysis.patterns.SymmetryReport;
import dev.frieze.analysis.wording.Sizes;
import dev.frieze.analysis.wording.Table;
import dev.frieze.automata.Word;
import dev.frieze.model.Alphabet;
import dev.frieze.model.Certificate;
import dev.frieze.model.Verdict;
import dev.frieze.synthesis.safety.Flaw;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Words the verdict on a proof that is written in the model. */
final class CertificateReport {
  private CertificateReport() {}

  static Result holds(
      Certificate certificate, Proved proved, Sizes sizes, Optional<String> vacuity) {
    return new Result(
        certificate,
        Verdict.HOLDS,
        sizes.scope(),
        certificate.name() + " proves " + certificate.invariant() + ", " + sizes.phrase(),
        vacuity.stream().toList(),
        proved);
  }

  static Result fails(Certificate certificate, Flaw flaw, Alphabet letters, Sizes sizes) {
    List<String> details = new ArrayList<>();
    String fault = explain(flaw, certificate.invariant(), letters, details);
    certificate.letters().letters().stream()
        .filter(letter -> !letters.letters().contains(letter))
        .findFirst()
        .ifPresent(letter -> details.add("The model's words have no letter '" + letter + "'."));
    details.add(
        "This says nothing of "
            + certificate.invariant()
            + " itself. Correct the proof, or delete it and prove again.");
    return new Result(
        certificate,
        Verdict.FAILS,
        sizes.scope(),
        certificate.name() + " does not prove " + certificate.invariant() + ": " + fault,
        details,
        new Evidence.None());
  }

  /** Returns what is wrong, and adds the lines that show it. */
  private static String explain(Flaw flaw, String invariant, Alphabet letters, List<String> lines) {
    Table table = new Table(letters);
    if (flaw instanceof Flaw.MissesInitial missed) {
      lines.addAll(table.row(missed.word(), "is initial").lines());
      return "it lacks an initial word";
    }
    if (flaw instanceof Flaw.AdmitsBad bad) {
      lines.addAll(table.row(bad.word(), "breaks " + invariant).lines());
      return "it has a bad word";
    }
    if (flaw instanceof Flaw.NotInductive left) {
      Word step = left.step();
      lines.addAll(
          table.row(step.input(), "→", step.output(), "by " + left.action().name()).lines());
      return "a step leaves it";
    }
    if (flaw instanceof Flaw.NotAMap broken) {
      String condition = SymmetryReport.brokenMap(broken.violation(), table).condition();
      lines.addAll(table.lines());
      return condition.equals("total") ? "it is not total" : "it is not a function";
    }
    if (flaw instanceof Flaw.Unbounded unbounded) {
      return "it writes '"
          + letters.name(unbounded.letter())
          + "' without bound, and does not erase it";
    }
    Flaw.TooCoarse coarse = (Flaw.TooCoarse) flaw;
    lines.add("  " + coarse.run().stream().map(letters::spell).collect(joining("  →  ")));
    lines.add("The last is the erased image of " + letters.spell(coarse.bad()) + ".");
    return "its abstract system reaches a bad word";
  }
}
