package dev.frieze.synthesis.safety;

import dev.frieze.automata.Allowance;
import dev.frieze.automata.Automaton;
import dev.frieze.automata.AutomatonBuilder;
import dev.frieze.automata.Inclusion;
import dev.frieze.automata.Languages;
import dev.frieze.automata.Machine;
import dev.frieze.automata.Tracks;
import dev.frieze.automata.Transducer;
import dev.frieze.automata.Tuples;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Abstract regular model checking (Bouajjani, Habermehl and Vojnar, CAV 2004). After each step it
 * merges the states that no predicate tells apart, and a spurious run to a bad word gives a new
 * predicate. It needs no instance, and finds invariants that are far from the reachable words.
 */
final class Widening {
  /** The words after some number of steps, and those of the merged automaton. */
  private record Round(Automaton exact, Automaton widened) {}

  private final Question question;
  private final Transducer backwards;
  private final Allowance allowance;

  /** Reversed. Each state of each is a predicate: whether a state shares a suffix with it. */
  private final List<Automaton> predicates = new ArrayList<>();

  Widening(Question question, Allowance allowance) {
    this.question = question;
    this.backwards = question.steps().inverse(allowance);
    this.allowance = allowance;
    predicates.add(question.bad().reverse());
    predicates.add(question.initial().reverse());
  }

  /** An inductive invariant without a bad word, or nothing if a bad word is reachable. */
  Optional<Automaton> invariant() {
    Deque<Round> rounds = new ArrayDeque<>();
    Automaton words = question.initial();
    long bytes = 0;
    while (true) {
      Automaton bad = both(words, question.bad());
      if (bad.isEmpty()) {
        Automaton widened = widen(words);
        Automaton next = withImage(widened, question.steps());
        if (Inclusion.witness(next.machine(), widened, allowance).isEmpty()) {
          return Optional.of(widened);
        }
        rounds.push(new Round(words, widened));
        bytes += 8L * (words.edges() + widened.edges());
        allowance.permit(bytes);
        words = next;
      } else {
        Optional<Round> culprit = refine(bad, rounds);
        if (culprit.isEmpty()) {
          return Optional.empty();
        }
        words = culprit.get().exact();
      }
    }
  }

  /** Undoes rounds back to the one whose merging let in the way to some bad words, if any did. */
  private Optional<Round> refine(Automaton bad, Deque<Round> rounds) {
    for (Automaton doomed = bad; !rounds.isEmpty(); ) {
      Round round = rounds.pop();
      doomed = both(withImage(doomed, backwards), round.widened());
      if (both(doomed, round.exact()).isEmpty()) {
        predicates.add(doomed.reverse());
        return Optional.of(round);
      }
    }
    return Optional.empty();
  }

  private Automaton widen(Automaton words) {
    List<IntList> signatures =
        Stream.<IntList>generate(IntArrayList::new).limit(words.states()).toList();
    Automaton reversed = words.reverse();
    int first = 0;
    for (Automaton predicate : predicates) {
      Tuples met = new Tuples();
      Machine product = Languages.intersection(reversed, predicate);
      product.starts().forEach(met::number);
      for (int i = 0; i < met.size(); i++) {
        allowance.permit(met.bytes());
        signatures.get(met.get(i)[0]).add(first + met.get(i)[1]);
        product.moves(met.get(i), (letter, pair) -> met.number(pair));
      }
      first += predicate.states();
    }
    Tuples kinds = new Tuples();
    int[] kind = new int[words.states()];
    Arrays.setAll(
        kind, state -> kinds.number(signatures.get(state).intStream().sorted().toArray()));
    return merge(words, kind, kinds.size());
  }

  private Automaton merge(Automaton words, int[] kind, int kinds) {
    AutomatonBuilder builder = new AutomatonBuilder(allowance);
    for (int i = 0; i < kinds; i++) {
      builder.state();
    }
    for (int state = 0; state < words.states(); state++) {
      int from = kind[state];
      words.forEachEdge(state, (letter, to) -> builder.edge(from, letter, kind[to]));
    }
    Arrays.stream(words.starts()).forEach(state -> builder.start(kind[state]));
    Arrays.stream(words.acceptingStates()).forEach(state -> builder.accept(kind[state]));
    return builder.build().minimal(allowance);
  }

  private Automaton withImage(Automaton words, Transducer steps) {
    return Languages.union(
            List.of(words, steps.image(words, Tracks.ONE).build(allowance)), allowance)
        .minimal(allowance);
  }

  private Automaton both(Automaton one, Automaton other) {
    return Languages.intersection(one, other).build(allowance).reduced(allowance);
  }
}
