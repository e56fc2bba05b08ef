package dev.frieze.language.typing;

import dev.frieze.automata.Allowance;
import dev.frieze.automata.Tracks;
import dev.frieze.language.lowering.Expressions;
import dev.frieze.language.lowering.Sides;
import dev.frieze.language.parsing.Nodes;
import dev.frieze.language.syntax.Letter;
import dev.frieze.language.syntax.RuleText;
import dev.frieze.language.syntax.ServiceText;
import dev.frieze.language.syntax.Side;
import dev.frieze.language.text.Diagnostic;
import dev.frieze.language.text.Limits;
import dev.frieze.language.text.Refusal;
import dev.frieze.model.Alphabet;
import dev.frieze.model.NearMiss;
import dev.frieze.model.SourceRange;
import dev.frieze.model.process.Service;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Stream;
import org.eclipse.xtext.EcoreUtil2;

/** The events of a protocol: those that its rules emit, then those that only its service names. */
final class Events {
  private final List<Letter> emitted;
  private final List<ServiceText> services;
  private final Findings findings;
  private final Sides sides;

  Events(Declarations system) {
    findings = system.findings();
    services = system.all(ServiceText.class);
    emitted =
        system.all(RuleText.class).stream()
            .map(RuleText::getEvent)
            .filter(Objects::nonNull)
            .toList();
    Alphabet alphabet =
        new Alphabet(
            names(Stream.concat(emitted.stream(), services.stream().flatMap(Events::named))));
    sides = new Sides(alphabet);
    if (alphabet.size() > Limits.LETTERS) {
      findings.add(
          Diagnostic.error(
              new SourceRange(0, 0), "too many events; the limit is " + Limits.LETTERS));
    }
  }

  Alphabet alphabet() {
    return sides.alphabet();
  }

  OptionalInt of(RuleText rule) {
    return rule.getEvent() == null
        ? OptionalInt.empty()
        : OptionalInt.of(sides.letter(rule.getEvent()));
  }

  Service service(ServiceText text, Allowance allowance) {
    SourceRange range = new SourceRange(Nodes.range(text).offset(), "service".length());
    if (!text.equals(services.get(0))) {
      throw new Refusal(range, "'service' is given twice; join the two with '|'");
    }
    List<Letter> named = named(text).toList();
    warnOfOneSided(named, emitted, "no rule emits '%s'");
    if (EcoreUtil2.getAllContentsOfType(text, Side.class).stream()
        .noneMatch(side -> side.isAll() || side.isNegated())) {
      warnOfOneSided(emitted, named, "the service never allows '%s'");
    }
    Expressions expressions = new Expressions(sides, findings::add, allowance);
    return new Service(
        Limits.build(range, () -> expressions.automaton(text.getWords(), Tracks.ONE)), range);
  }

  private void warnOfOneSided(List<Letter> side, List<Letter> other, String message) {
    Set<String> known = new LinkedHashSet<>(names(other.stream()));
    side.stream()
        .filter(event -> !known.contains(event.getName()))
        .limit(Limits.ERRORS)
        .forEach(
            event ->
                findings.add(
                    Diagnostic.warning(
                        Nodes.range(event),
                        message.formatted(event.getName())
                            + NearMiss.suggestion(event.getName(), known).orElse(""))));
  }

  private static Stream<Letter> named(ServiceText service) {
    return EcoreUtil2.getAllContentsOfType(service, Letter.class).stream();
  }

  private static List<String> names(Stream<Letter> events) {
    return events.map(Letter::getName).distinct().toList();
  }
}
