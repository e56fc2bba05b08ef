package dev.frieze.explore.sweep;

import dev.frieze.automata.Automaton;
import dev.frieze.automata.Word;
import dev.frieze.explore.search.Sighting;
import dev.frieze.model.Alphabet;
import dev.frieze.model.CompareOptions;
import dev.frieze.model.Exhausted;
import dev.frieze.model.process.Run;
import dev.frieze.model.process.SweepCounts;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;

/**
 * Decides whether a protocol and its service have the same words (the problem of Gallasch, "On
 * Extending the Sweep-Line for Language Equivalence Checking"). The conditions of each subject are
 * its {@code halt}, if it has one, and its group maps each step to one with the same event.
 */
public final class Comparison {
  /** How many more states than the first search a search for a shortest word may expand. */
  private static final long SHORTENING_STATES = 1_000_000;

  /**
   * A word that only one side has. It is confirmed on both.
   *
   * @param shortest whether it is known that this side has no shorter one
   * @param run for a word of the protocol, one that emits it and halts
   */
  public record Difference(Word word, boolean shortest, Optional<Sighting> run) {}

  /**
   * What a comparison found. With neither a failure nor a cause, a side that was asked about and
   * has no difference is included in the other.
   *
   * @param failure the way to a state in which a model fails
   * @param cause what ran out, if anything did
   */
  public record Outcome(
      SweepCounts counts,
      Map<Side, Difference> differences,
      Optional<Sighting> failure,
      Optional<Exhausted> cause) {}

  private final ModelLanguage protocol;
  private final Language service;
  private final boolean keepsService;
  private final int events;
  private final CompareOptions options;
  private final Room room;
  private final Census census;
  private final Map<Side, Difference> differences = new EnumMap<>(Side.class);

  private Comparison(
      Subject protocol,
      Language service,
      boolean keepsService,
      Alphabet events,
      CompareOptions options,
      Room room) {
    this.protocol = new ModelLanguage(protocol, events, options.sweep(), room.budget());
    this.service = service;
    this.keepsService = keepsService;
    this.events = events.size();
    this.options = options;
    this.room = room;
    census = new Census(this.protocol.measure(), room.budget());
  }

  /** Against an automaton over the given events, which include the protocol's. */
  public static Outcome of(
      Subject protocol, Automaton service, Alphabet events, CompareOptions options, Room room) {
    return new Comparison(protocol, new WrittenLanguage(service), true, events, options, room)
        .run();
  }

  /** Against a second model, which is swept as well if it has a measure, and otherwise kept. */
  public static Outcome of(
      Subject protocol, Subject service, Alphabet events, CompareOptions options, Room room) {
    boolean swept = options.sweep() && !service.instance().system().progress().isEmpty();
    Language words = new ModelLanguage(service, events, swept, room.budget());
    return new Comparison(protocol, words, !swept, events, options, room).run();
  }

  private Outcome run() {
    Optional<Sighting> failure = Optional.empty();
    Optional<Exhausted> cause = Optional.empty();
    try {
      failure = search();
    } catch (Exhausted exhausted) {
      cause = Optional.of(exhausted);
    } catch (OutOfMemoryError full) {
      cause = Optional.of(Exhausted.heap());
    }
    return new Outcome(census.end(), differences, failure, cause);
  }

  private Optional<Sighting> search() {
    try {
      if (options.oneWay() || !bothWays()) {
        oneWay();
      }
      return Optional.empty();
    } catch (ModelFails fails) {
      return Optional.of(StateSweep.failure(fails.subject(), room));
    }
  }

  /**
   * Tells whether it decided both ways. Once a word of the service is missing, what remains needs
   * no sets of the protocol's states, of which there can be exponentially many.
   */
  private boolean bothWays() {
    return pairs(
            EnumSet.allOf(Side.class),
            protocol.measure(),
            census,
            room,
            (side, word) -> {
              settle(side, word, protocol.measure().parts() == 0);
              return side == Side.PROTOCOL || !keepsService;
            })
        || differences.containsKey(Side.PROTOCOL);
  }

  private void oneWay() {
    census.forget();
    protocol
        .outside(new Determinised(service.acceptor(census), events, census), census, room)
        .ifPresent(word -> settle(Side.PROTOCOL, word, false));
  }

  private boolean pairs(
      Set<Side> sides, Measure order, Census ledger, Room within, BiPredicate<Side, Word> found) {
    Acceptor theirs = service.acceptor(ledger);
    try (Trail trail = within.trail()) {
      return new PairSearch(
              protocol.acceptor(ledger),
              keepsService ? new Determinised(theirs, events, ledger) : theirs,
              events,
              order,
              trail,
              ledger)
          .run(sides, found);
    }
  }

  /** Shortens and confirms a word at once, so that it stands if the budget ends later. */
  private void settle(Side side, Word found, boolean breadthFirst) {
    Optional<Word> shortest =
        breadthFirst || found.length() == 0 ? Optional.of(found) : shortest(side);
    Word word = shortest.orElse(found);
    Language.Membership has = (side == Side.PROTOCOL ? protocol : service).membership(word, room);
    Language.Membership lacks = (side == Side.PROTOCOL ? service : protocol).membership(word, room);
    Run.confirm(has.holds() && !lacks.holds(), "does not tell the languages apart");
    differences.put(
        side,
        new Difference(word, shortest.isPresent(), has.run().filter(run -> side == Side.PROTOCOL)));
  }

  /** Takes the pairs breadth first, for as long as that costs little more than has been spent. */
  private Optional<Word> shortest(Side side) {
    Measure constant = protocol.constant();
    return room.ifSmall(
        census.mostBytes(),
        modest -> {
          Census ledger = new Census(constant, modest.budget(), census.ticks() + SHORTENING_STATES);
          List<Word> words = new ArrayList<>();
          pairs(EnumSet.of(side), constant, ledger, modest, (same, word) -> words.add(word));
          return words.get(0);
        });
  }
}
