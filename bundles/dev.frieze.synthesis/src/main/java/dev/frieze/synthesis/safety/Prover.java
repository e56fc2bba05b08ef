package dev.frieze.synthesis.safety;

import dev.frieze.automata.Allowance;
import dev.frieze.automata.Automaton;
import dev.frieze.automata.Languages;
import dev.frieze.model.Budget;
import dev.frieze.model.Exhausted;
import dev.frieze.model.Progress;
import dev.frieze.model.Proof;
import dev.frieze.synthesis.race.Race;
import dev.frieze.synthesis.sat.Effort;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;

/** Races the search of small instances against the ways of finding a proof. */
public final class Prover {
  /**
   * Learning the reachable words settles most questions in moments, so it runs alone for this much
   * counted effort. A proof that it finds by then is the same in every run.
   */
  private static final long HEAD_START = 500_000;

  /** After the head start, effort is time: the methods' steps differ too much to be counted. */
  private static final int NANOS_PER_EFFORT = 100;

  /** Time is charged in pieces of at least this much effort, so that rounding loses little. */
  private static final int GRAIN = 1000;

  // How fast a lane's clock runs. The lanes that seldom win get less of the time.
  private static final int FAVOURITE = 1;
  private static final int CONTENDER = 2;
  private static final int OUTSIDER = 6;

  private final Question question;
  private final Budget budget;
  private final AtomicInteger safeBelow = new AtomicInteger();

  private Prover(Question question, Budget budget) {
    this.question = question;
    this.budget = budget;
  }

  /** A proof in the answer has yet to pass the {@link ProofChecker}. */
  public static Safety decide(Question question, Proof.Method method, Budget budget) {
    Prover prover = new Prover(question, budget);
    try {
      Optional<Safety.Safe> vacuous = Vacuity.proof(question, budget);
      return vacuous.isPresent() ? vacuous.get() : prover.race(method);
    } catch (Exhausted exhausted) {
      return new Safety.Open(exhausted, prover.safeBelow.get());
    }
  }

  private Safety race(Proof.Method method) {
    boolean all = method == Proof.Method.AUTO;
    boolean learning = all || method == Proof.Method.LEARNING;
    long late = learning ? HEAD_START : 0;
    Race<Safety> race = new Race<>(Race.ANY_EFFORT, budget.threads());
    race.add(effort -> search(timed(effort, CONTENDER, 0)), late);
    if (learning) {
      race.add(effort -> learn(timed(effort, FAVOURITE, HEAD_START)));
      race.add(effort -> backwards(this::taught, timed(effort, OUTSIDER, 0)), late);
    }
    if (all || method == Proof.Method.WIDENING) {
      race.add(effort -> backwards(this::widened, timed(effort, CONTENDER, 0)), late);
      race.add(effort -> forwards(this::widened, timed(effort, OUTSIDER, 0)), late);
    }
    if (all || method == Proof.Method.ABSTRACTION) {
      race.add(effort -> abstraction(timed(effort, all ? OUTSIDER : FAVOURITE, 0)), late);
    }
    try {
      return race.run().orElseThrow();
    } catch (Exhausted ofTheSearch) {
      // The search may have met its own limit long before time ran out on the proofs.
      budget.check();
      throw ofTheSearch;
    }
  }

  /** Finds an inductive invariant, or nothing if there is none. */
  @FunctionalInterface
  private interface Inference {
    Optional<Automaton> invariant(Question asked, Allowance allowance);
  }

  private Optional<Safety> search(Effort effort) {
    return Optional.of(refuted(new Instances(question, Race.metered(effort, budget))));
  }

  /** Where the learner meets a reachable bad word, its instances already hold the run. */
  private Optional<Safety> learn(Effort effort) {
    Allowance metered = Race.metered(effort, budget);
    Instances instances = new Instances(question, metered);
    Optional<Automaton> invariant = new Teacher(question, instances, metered).invariant();
    return Optional.of(invariant.isPresent() ? safe(invariant.get(), metered) : refuted(instances));
  }

  private Optional<Automaton> taught(Question asked, Allowance allowance) {
    return new Teacher(asked, new Instances(asked, allowance), allowance).invariant();
  }

  private Optional<Automaton> widened(Question asked, Allowance allowance) {
    return new Widening(asked, allowance).invariant();
  }

  private Optional<Safety> forwards(Inference inference, Effort effort) {
    Allowance metered = Race.metered(effort, budget);
    return inference.invariant(question, metered).map(words -> safe(words, metered));
  }

  /** The words that reach a bad one may be simple where the reachable ones are not. */
  private Optional<Safety> backwards(Inference inference, Effort effort) {
    Allowance metered = Race.metered(effort, budget);
    Automaton all = Automaton.universal(question.letters());
    return inference
        .invariant(question.reversed(metered), metered)
        .map(doomed -> safe(Languages.difference(all, doomed).build(metered), metered));
  }

  private Optional<Safety> abstraction(Effort effort) {
    return Abstractions.search(question, effort, budget.reportingTo(guess -> {}))
        .map(Safety.Safe::new);
  }

  private Safety refuted(Instances instances) {
    return new Safety.Unsafe(
        instances.counterexample(
            length ->
                budget.report(
                    new Progress.Proving(safeBelow.accumulateAndGet(length, Math::max)))));
  }

  private static Safety safe(Automaton invariant, Allowance allowance) {
    return new Safety.Safe(new Proof.Inductive(invariant.minimal(allowance)));
  }

  /** Passes on some effort as it is counted, and from then on the time that the lane runs. */
  private static Effort timed(Effort race, int pace, long counted) {
    return new Effort() {
      private long left = counted;
      private long since = System.nanoTime();

      @Override
      public void spend(long units) {
        left -= units;
        long elapsed = (System.nanoTime() - since) / NANOS_PER_EFFORT;
        if (left >= 0 || elapsed >= GRAIN) {
          race.spend(left >= 0 ? units : pace * elapsed);
          since = System.nanoTime();
        }
      }
    };
  }
}
