package dev.frieze.language.lowering;

import dev.frieze.automata.Allowance;
import dev.frieze.automata.Automaton;
import dev.frieze.automata.Tracks;
import dev.frieze.automata.Transducer;
import dev.frieze.language.parsing.Nodes;
import dev.frieze.language.syntax.ActionText;
import dev.frieze.language.syntax.CertificateText;
import dev.frieze.language.syntax.Expression;
import dev.frieze.language.syntax.GoalText;
import dev.frieze.language.syntax.Initial;
import dev.frieze.language.syntax.InvariantText;
import dev.frieze.language.syntax.Letter;
import dev.frieze.language.syntax.Letters;
import dev.frieze.language.syntax.Member;
import dev.frieze.language.syntax.PatternDefinition;
import dev.frieze.language.syntax.PushdownText;
import dev.frieze.language.syntax.SymmetryText;
import dev.frieze.language.syntax.SystemText;
import dev.frieze.language.syntax.TransducerText;
import dev.frieze.language.syntax.Valid;
import dev.frieze.language.text.Diagnostic;
import dev.frieze.language.text.Limits;
import dev.frieze.model.Action;
import dev.frieze.model.Alphabet;
import dev.frieze.model.Certificate;
import dev.frieze.model.Claim;
import dev.frieze.model.Invariant;
import dev.frieze.model.Pattern;
import dev.frieze.model.WordSystem;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.eclipse.xtext.EcoreUtil2;

/** Lowers the members of a system. */
public final class Lowering {
  private final SystemText system;
  private final Sides sides;
  private final Expressions expressions;
  private final Certificates certificates;

  public Lowering(SystemText system, Consumer<Diagnostic> warnings, Allowance allowance) {
    this.system = system;
    this.sides =
        new Sides(
            new Alphabet(
                members(Letters.class)
                    .flatMap(line -> line.getLetters().stream())
                    .map(Letter::getName)
                    .distinct()
                    .toList()));
    this.expressions = new Expressions(sides, warnings, allowance);
    this.certificates = new Certificates(system, sides, expressions);
  }

  public WordSystem system() {
    Automaton valid =
        members(Valid.class)
            .findFirst()
            .map(member -> words(member.getWords(), member))
            .orElse(Automaton.universal(sides.alphabet().size()));
    Optional<Automaton> initial =
        members(Initial.class).findFirst().map(member -> words(member.getWords(), member));
    List<Action> actions =
        members(ActionText.class)
            .map(
                action ->
                    new Action(
                        action.getName(),
                        relation(action.getSteps(), action),
                        Nodes.nameRange(action)))
            .toList();
    List<Pattern.Written> patterns =
        members(PatternDefinition.class).map(this::definition).toList();
    return new WordSystem(
        system.getName(),
        sides.alphabet(),
        valid,
        initial,
        actions,
        patterns,
        claims(patterns),
        Nodes.nameRange(system));
  }

  /** The claims, with the names of patterns standing for the given ones. */
  public List<Claim> claims(List<Pattern.Written> written) {
    Patterns patterns = new Patterns(sides, written);
    List<Claim> claims = new ArrayList<>();
    for (Member member : system.getMembers()) {
      if (member instanceof InvariantText invariant) {
        claims.add(
            new Invariant(
                invariant.getName(),
                words(invariant.getWords(), invariant),
                invariant.isForbidden(),
                Nodes.nameRange(invariant)));
      } else if (member instanceof SymmetryText symmetry) {
        claims.add(patterns.claim(symmetry));
      } else if (member instanceof CertificateText certificate) {
        claims.add(certificate(certificate));
      } else if (member instanceof GoalText goal) {
        claims.add(new Clauses(sides).goal(goal));
      }
    }
    return claims;
  }

  /** At either level. */
  public Certificate certificate(CertificateText text) {
    return certificates.of(text);
  }

  private Pattern.Written definition(PatternDefinition definition) {
    return definition instanceof TransducerText transducer
        ? new Pattern.Regular(transducer.getName(), relation(transducer.getRelation(), transducer))
        : Limits.build(
            Nodes.nameRange(definition), () -> expressions.pushdown((PushdownText) definition));
  }

  private Automaton words(Expression expression, Member member) {
    return Limits.build(Nodes.range(member), () -> expressions.automaton(expression, Tracks.ONE));
  }

  private Transducer relation(Expression expression, Member member) {
    return new Transducer(
        Limits.build(Nodes.nameRange(member), () -> expressions.automaton(expression, Tracks.TWO)));
  }

  private <M extends Member> Stream<M> members(Class<M> kind) {
    return EcoreUtil2.typeSelect(system.getMembers(), kind).stream();
  }
}
