package dev.frieze.synthesis.safety;

import static org.assertj.core.api.Assertions.assertThat;

import dev.frieze.automata.Automaton;
import dev.frieze.automata.Languages;
import dev.frieze.automata.Machine;
import dev.frieze.automata.Pairs;
import dev.frieze.automata.Saturation;
import dev.frieze.automata.Transducer;
import dev.frieze.automata.Word;
import dev.frieze.automata.WordSets;
import dev.frieze.model.Budget;
import dev.frieze.model.Proof;
import dev.frieze.oracle.Brute;
import dev.frieze.oracle.Generated;
import dev.frieze.oracle.OneLength;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class ProverTest {
  @Property(seed = "31", tries = 400)
  void everyMethodAgreesWithSearchingEachInstance(@ForAll long seed, @ForAll Proof.Method method) {
    Questions asked = Questions.of(seed);
    Optional<List<Integer>> expected = asked.smallestCounterexample();
    // There may be no proof, so only a counterexample is waited for.
    Duration patience = Duration.ofMillis(expected.isPresent() ? 20_000 : 100);

    Safety safety = Prover.decide(asked.question, method, Brute.BUDGET.within(patience));

    if (safety instanceof Safety.Unsafe unsafe) {
      List<Word> run = unsafe.run();
      assertThat(
              Optional.of(List.of(run.get(0).length(), run.size() - 1))
                  .filter(found -> found.get(0) <= Questions.LONGEST))
          .isEqualTo(expected);
      assertIsRun(run, asked);
    } else {
      assertThat(expected).isEmpty();
      if (safety instanceof Safety.Safe safe) {
        assertThat(asked.flaw(safe.proof())).isEmpty();
      }
    }
  }

  @Property(seed = "35", tries = 100)
  void wordsPastTheLongestDoNotCount(@ForAll long seed) {
    Questions asked = Questions.of(seed);
    int longest = asked.generated.below(5);
    Question all = asked.question;
    Question bounded = new Question(all.structure().upTo(longest), all.initial(), all.bad());

    Safety safety = Prover.decide(bounded, Proof.Method.LEARNING, Brute.BUDGET);

    if (asked.smallestCounterexample().filter(found -> found.get(0) <= longest).isPresent()) {
      assertIsRun(((Safety.Unsafe) safety).run(), asked);
    } else {
      Proof proof = ((Safety.Safe) safety).proof();
      assertThat(new ProofChecker(asked.system.actions(), bounded, Brute.BUDGET).flaw(proof))
          .isEmpty();
      assertThat(IntStream.rangeClosed(0, longest))
          .allMatch(length -> isProof(proof.automaton(), asked, length));
    }
  }

  @Property(seed = "32", tries = 200)
  void theCheckerAcceptsExactlyTheInductiveInvariants(@ForAll long seed) {
    Questions asked = Questions.of(seed);
    Budget brief = Brute.BUDGET.within(Duration.ofMillis(200));
    Automaton words =
        Prover.decide(asked.question, Proof.Method.AUTO, brief) instanceof Safety.Safe safe
                && safe.proof() instanceof Proof.Inductive found
            ? damaged(found.automaton(), asked.generated)
            : asked.generated.language(2);

    Optional<Flaw> flaw = asked.flaw(new Proof.Inductive(words));

    if (flaw.isEmpty()) {
      assertThat(IntStream.rangeClosed(0, 6)).allMatch(length -> isProof(words, asked, length));
    } else {
      Word witness =
          flaw.get() instanceof Flaw.MissesInitial missed
              ? missed.word()
              : flaw.get() instanceof Flaw.AdmitsBad bad
                  ? bad.word()
                  : ((Flaw.NotInductive) flaw.get()).step();
      assertThat(isProof(words, asked, witness.length())).isFalse();
    }
  }

  @Property(seed = "33", tries = 600)
  void noAbstractionProvesAnUnsafeSystem(@ForAll long seed) {
    Questions asked = Questions.of(seed);
    Generated generated = asked.generated;
    Transducer map = generated.below(2) == 0 ? generated.transducer(3) : keepingTheFirst(generated);

    Optional<Flaw> flaw = asked.flaw(new Proof.Abstraction(map, List.of(0)));

    assertThat(flaw.isEmpty() && asked.smallestCounterexample().isPresent()).isFalse();
  }

  @Property(seed = "34", tries = 200)
  void saturationReachesWhatStepsReach(@ForAll long seed) {
    Generated generated = new Generated(seed, 3);
    Transducer steps =
        Transducer.union(
            List.of(generated.transducer(3), generated.system().steps(Brute.BUDGET)), Brute.BUDGET);
    Word start = generated.word(generated.below(6));
    Set<Word> expected = new HashSet<>(Set.of(start));
    for (Queue<Word> pending = new ArrayDeque<>(expected); !pending.isEmpty(); ) {
      Brute.images(steps, pending.remove()).stream().filter(expected::add).forEach(pending::add);
    }

    WordSets sets = new WordSets(Brute.BUDGET);
    int closure = new Saturation(sets, steps).closure(sets.of(start));

    assertThat(Brute.words(3, start.length()))
        .filteredOn(word -> sets.after(closure, word) != WordSets.EMPTY)
        .containsExactlyInAnyOrderElementsOf(expected);
  }

  private static void assertIsRun(List<Word> run, Questions asked) {
    OneLength instance = new OneLength(asked.system, run.get(0).length());
    assertThat(Brute.accepts(asked.question.initial(), run.get(0))).isTrue();
    assertThat(Brute.accepts(asked.question.bad(), run.get(run.size() - 1))).isTrue();
    assertThat(IntStream.range(1, run.size()))
        .allMatch(i -> instance.successors(run.get(i - 1)).contains(run.get(i)));
  }

  private static boolean isProof(Automaton words, Questions asked, int length) {
    OneLength instance = new OneLength(asked.system, length);
    return instance.valid().stream()
        .allMatch(
            word ->
                Brute.accepts(words, word)
                    ? !Brute.accepts(asked.question.bad(), word)
                        && instance.successors(word).stream()
                            .allMatch(next -> Brute.accepts(words, next))
                    : !Brute.accepts(asked.question.initial(), word));
  }

  /** With one word more, or one fewer. */
  private static Automaton damaged(Automaton words, Generated generated) {
    Word word = generated.word(generated.below(5));
    return words.accepts(word)
        ? Languages.difference(words, Automaton.of(word)).build(Brute.BUDGET)
        : Languages.union(List.of(words, Automaton.of(word)), Brute.BUDGET);
  }

  /** Keeps the first few of letter 1, and writes 0 over the rest. */
  private static Transducer keepingTheFirst(Generated generated) {
    int kept = generated.below(3);
    return new Transducer(
        Machine.of(
                List.of(new int[1]),
                seen -> true,
                (seen, moves) -> {
                  moves.add(Pairs.of(0, 0), seen[0]);
                  moves.add(Pairs.of(1, seen[0] < kept ? 1 : 0), Math.min(kept, seen[0] + 1));
                })
            .build(Brute.BUDGET));
  }
}
