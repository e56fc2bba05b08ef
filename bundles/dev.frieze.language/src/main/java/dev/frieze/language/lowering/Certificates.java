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
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Set;

/** Lowers the proofs that are written in a model of either level. */
final class Certificates {
  private final Sides sides;
  private final Expressions expressions;
  private final Set<String> invariants = new LinkedHashSet<>();
  private final Set<String> taken = new HashSet<>();

  Certificates(SystemText system, Sides sides, Expressions expressions) {
    this.sides = sides;
    this.expressions = expressions;
    for (Member member : system.getMembers()) {
      if (member instanceof InvariantText || member instanceof StateInvariantText) {
        invariants.add(Nodes.name(member));
      } else if (member instanceof PatternDefinition pattern) {
        taken.add(pattern.getName());
      }
    }
  }

  /** Each is lowered once, in the order of the text. */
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

  private void checkNames(CertificateText text) {
    if (!taken.add(text.getName()) || invariants.contains(text.getName())) {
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
