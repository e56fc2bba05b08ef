package dev.frieze.language.lowering;

import dev.frieze.automata.Automaton;
import dev.frieze.automata.Tracks;
import dev.frieze.automata.Transducer;
import dev.frieze.language.parsing.Nodes;
import dev.frieze.language.syntax.CertificateText;
import dev.frieze.language.syntax.InvariantText;
import dev.frieze.language.syntax.Member;
import dev.frieze.language.syntax.PatternDefinition;
import dev.frieze.language.syntax.StateInvariantText;
import dev.frieze.language.syntax.SystemText;
import dev.frieze.language.text.Limits;
import dev.frieze.language.text.Refusal;
import dev.frieze.model.Certificate;
import dev.frieze.model.NearMiss;
import dev.frieze.model.Proof;
import dev.frieze.model.SourceRange;
import java.util.ArrayList;
import java.util.List;

/** Lowers the proofs that are written in a model of either level. */
record Certificates(Sides sides, Expressions expressions) {
  Certificate of(CertificateText text) {
    SourceRange range = Nodes.nameRange(text);
    checkNames(text);
    if (!text.isAbstraction() && !text.getPadding().isEmpty()) {
      throw new Refusal(
          Nodes.range(text.getPadding().get(0)),
          "only an abstraction erases letters; declare this with 'transducer'");
    }
    Tracks tracks = text.isAbstraction() ? Tracks.TWO : Tracks.ONE;
    Automaton body = Limits.build(range, () -> expressions.automaton(text.getBody(), tracks));
    Proof proof =
        text.isAbstraction()
            ? new Proof.Abstraction(
                new Transducer(body), text.getPadding().stream().map(sides::letter).toList())
            : new Proof.Inductive(body);
    return new Certificate(text.getName(), text.getClaim(), proof, sides.alphabet(), range);
  }

  private static void checkNames(CertificateText text) {
    List<String> invariants = new ArrayList<>();
    List<String> taken = new ArrayList<>();
    boolean earlier = true;
    for (Member member : ((SystemText) text.eContainer()).getMembers()) {
      earlier &= !member.equals(text);
      if (member instanceof InvariantText invariant) {
        invariants.add(invariant.getName());
      } else if (member instanceof StateInvariantText invariant) {
        invariants.add(invariant.getName());
      } else if (member instanceof PatternDefinition pattern) {
        taken.add(pattern.getName());
      } else if (member instanceof CertificateText other && earlier) {
        taken.add(other.getName());
      }
    }
    if (taken.contains(text.getName()) || invariants.contains(text.getName())) {
      throw new Refusal(
          Nodes.nameRange(text), "'" + text.getName() + "' is declared twice; rename the proof");
    }
    if (!invariants.contains(text.getClaim())) {
      throw new Refusal(
          Nodes.nameRange(text),
          "there is no invariant '"
              + text.getClaim()
              + "' to prove"
              + NearMiss.hint(text.getClaim(), invariants));
    }
  }
}
