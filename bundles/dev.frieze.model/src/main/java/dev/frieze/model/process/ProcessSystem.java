package dev.frieze.model.process;

import dev.frieze.model.Alphabet;
import dev.frieze.model.Claim;
import dev.frieze.model.Model;
import dev.frieze.model.SourceRange;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Families of processes, at every value of the parameters. It is well typed, its named definitions
 * are written out, and each use of a value that may be none or out of range is a {@link Expr.Fit}.
 *
 * @param progress the sweep-line's measure, most significant first
 * @param halt the states that accept in the protocol's language
 * @param events what rules emit and the service speaks of
 * @param literals the literals of all enumerations, each once: the letters of a {@code rename}
 */
public record ProcessSystem(
    String name,
    List<Parameter> parameters,
    List<Family> families,
    List<Variable> variables,
    List<Channel> channels,
    List<Rule> rules,
    List<Fairness> fairness,
    List<Expr> progress,
    Optional<Expr> halt,
    Alphabet events,
    Alphabet literals,
    List<Claim> claims,
    SourceRange range)
    implements Model {

  /** The outermost expressions that are evaluated in states. */
  public Stream<Expr> expressions() {
    return Stream.of(
            variables.stream().flatMap(variable -> variable.initial().stream()),
            rules.stream().flatMap(Rule::expressions),
            fairness.stream().map(Fairness::condition),
            progress.stream(),
            halt.stream(),
            claims(StateInvariant.class).stream().map(StateInvariant::condition),
            claims(TemporalProperty.class).stream().flatMap(property -> property.formula().atoms()))
        .flatMap(Function.identity());
  }
}
