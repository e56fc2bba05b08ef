package dev.frieze.ide.jobs;

import dev.frieze.analysis.Analysis;
import dev.frieze.analysis.FoundPushdown;
import dev.frieze.analysis.Proved;
import dev.frieze.ide.exhibits.Exhibit;
import dev.frieze.language.print.Proofs;
import dev.frieze.language.print.Pushdowns;
import dev.frieze.language.text.Limits;
import dev.frieze.model.Certificate;
import dev.frieze.model.Claim;
import dev.frieze.model.Model;
import dev.frieze.model.WordSystem;
import java.util.Set;

/** Draws proofs and synthesised pushdowns, and writes them as members. */
final class ProofFindings {
  private ProofFindings() {}

  static Finding proof(Finding plain, Claim claim, Proved proved, Model model) {
    String title = claim instanceof Certificate ? claim.name() : "The proof of " + claim.name();
    Finding drawn = plain.drawing(Exhibit.of(title, proved.proof(), proved.letters()));
    boolean fits = proved.letters().size() <= Limits.LETTERS;
    return proved.written() || claim.kind() != Claim.Kind.INVARIANT || !fits
        ? drawn
        : drawn.inserting(Proofs.members(model, claim, proved.proof(), proved.letters()));
  }

  static Finding pushdown(Finding plain, Claim goal, FoundPushdown found, Analysis analysis) {
    Finding drawn = plain.drawing(Exhibit.of(goal.name(), found.pattern(), analysis.alphabet()));
    if (!(analysis.model() instanceof WordSystem system)) {
      return drawn;
    }
    String name = system.freshName(goal.name(), Set.of());
    return drawn.inserting(
        Pushdowns.of(name, found.pattern(), system.alphabet()) + Findings.claim(goal, name));
  }
}
