package dev.frieze.analysis;

import dev.frieze.analysis.search.ServiceReport;
import dev.frieze.analysis.search.Swept;
import dev.frieze.analysis.wording.InstanceReport;
import dev.frieze.explore.search.Sighting;
import dev.frieze.explore.sweep.Comparison;
import dev.frieze.explore.sweep.Room;
import dev.frieze.model.Alphabet;
import dev.frieze.model.Budget;
import dev.frieze.model.Claim;
import dev.frieze.model.CompareOptions;
import dev.frieze.model.Misfit;
import dev.frieze.model.NearMiss;
import dev.frieze.model.Progress;
import dev.frieze.model.SourceRange;
import dev.frieze.model.process.Expr;
import dev.frieze.model.process.Instance;
import dev.frieze.model.process.ProcessSystem;
import dev.frieze.model.process.Rule;
import dev.frieze.model.process.Run;
import dev.frieze.model.process.Service;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The question whether a protocol has the words of its service, and no others. */
public final class Conformance {
  /**
   * An event that only one of two models knows.
   *
   * @param inProtocol in whose text the range lies
   */
  public record Warning(boolean inProtocol, SourceRange range, String message) {}

  private final Instance protocol;
  private final Claim claim;
  private final Optional<Instance> second;

  private Conformance(Instance protocol, Claim claim, Optional<Instance> second) {
    this.protocol = protocol;
    this.claim = claim;
    this.second = second;
  }

  /** Against the protocol's own {@code service} line. Throws {@link Misfit} if it has none. */
  public static Conformance of(Instance protocol) {
    ProcessSystem system = protocol.system();
    Service service =
        written(system)
            .orElseThrow(
                () ->
                    new Misfit(
                        system.range(),
                        "there is no service to compare with; add a line such as"
                            + " 'service (send deliver)*', or name a second model as the service"));
    return new Conformance(protocol, service, Optional.empty());
  }

  /** Against what a second model emits or, if that has no rules, against its {@code service}. */
  public static Conformance of(Instance protocol, Instance service) {
    Claim claim = new Claim.Implicit(Claim.Kind.SERVICE, "service", protocol.system().range());
    return new Conformance(protocol, claim, Optional.of(service));
  }

  /** One side of a comparison. Throws {@link Misfit} if the model has no processes. */
  public static Instance instance(Analysis analysis) {
    return analysis
        .instance()
        .orElseThrow(
            () ->
                new Misfit(
                    analysis.model().range(),
                    "a word-level model has no events to compare; write it with processes"));
  }

  /** Whether a result is a failure of the second model, and so has a range in that one's text. */
  public boolean isAboutSecond(Result result) {
    return result.evidence() instanceof Evidence.Counterexample found
        && second.equals(Optional.of(found.run().instance()));
  }

  /** Those about a {@code service} line come with the reading of its file. */
  public List<Warning> warnings() {
    List<Warning> warnings = new ArrayList<>();
    if (second.isPresent()) {
      Map<String, SourceRange> ours = emitted(protocol.system());
      Map<String, SourceRange> theirs = emitted(second.get().system());
      automaton()
          .ifPresent(
              service ->
                  owner().events().letters().forEach(name -> theirs.put(name, service.range())));
      oneSided(true, ours, theirs, "the service never allows '%s'", warnings);
      oneSided(false, theirs, ours, "no rule of the protocol emits '%s'", warnings);
    }
    return warnings;
  }

  /** A failure of either model, if the search meets one, and then the verdict on the service. */
  public List<Result> decide(CompareOptions options, Budget budget) {
    budget.report(new Progress.Started(claim));
    return Attempt.orElse(
        () -> compare(options, budget), cause -> List.of(Result.unknown(claim, cause)));
  }

  private List<Result> compare(CompareOptions options, Budget budget) {
    Alphabet events =
        new Alphabet(
            Stream.of(owner(), protocol.system())
                .flatMap(system -> system.events().letters().stream())
                .distinct()
                .toList());
    Swept swept = swept(protocol, budget);
    Room room = Swept.room(budget);
    Comparison.Outcome outcome =
        automaton().isPresent()
            ? Comparison.of(swept.subject(), automaton().get().words(), events, options, room)
            : Comparison.of(
                swept.subject(),
                swept(second.orElseThrow(), budget).subject(),
                events,
                options,
                room);
    List<Result> results = new ArrayList<>();
    outcome.failure().map(Sighting::run).map(Conformance::failure).ifPresent(results::add);
    results.add(new ServiceReport(claim, swept, events, options, outcome).result());
    return results;
  }

  /** The system that says what the service is. */
  private ProcessSystem owner() {
    return second.orElse(protocol).system();
  }

  private Optional<Service> automaton() {
    return written(owner()).filter(service -> second.isEmpty() || owner().rules().isEmpty());
  }

  private static Optional<Service> written(ProcessSystem system) {
    return system.claims(Service.class).stream().findFirst();
  }

  private static Swept swept(Instance instance, Budget budget) {
    return Swept.ofEvents(instance, halt(instance), budget);
  }

  private static List<Expr> halt(Instance instance) {
    return instance.system().halt().stream().toList();
  }

  private static Result failure(Run run) {
    return new InstanceReport(run.instance()).failure(run.extendedToFailure(halt(run.instance())));
  }

  /** Each event, with the first rule that emits it. */
  private static Map<String, SourceRange> emitted(ProcessSystem system) {
    Map<String, SourceRange> events = new LinkedHashMap<>();
    for (Rule rule : system.rules()) {
      rule.event()
          .ifPresent(event -> events.putIfAbsent(system.events().name(event), rule.range()));
    }
    return events;
  }

  private static void oneSided(
      boolean inProtocol,
      Map<String, SourceRange> side,
      Map<String, SourceRange> other,
      String message,
      List<Warning> warnings) {
    side.forEach(
        (name, range) -> {
          if (!other.containsKey(name)) {
            String hint = NearMiss.suggestion(name, List.copyOf(other.keySet())).orElse("");
            warnings.add(new Warning(inProtocol, range, message.formatted(name) + hint));
          }
        });
  }
}
