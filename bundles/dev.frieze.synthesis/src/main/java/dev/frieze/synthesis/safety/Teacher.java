package dev.frieze.synthesis.safety;

import dev.frieze.automata.Allowance;
import dev.frieze.automata.Automaton;
import dev.frieze.automata.Inclusion;
import dev.frieze.automata.Languages;
import dev.frieze.automata.Machine;
import dev.frieze.automata.Pairs;
import dev.frieze.automata.Word;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * Teaches the reachable words, but is content with any inductive invariant on the way (Chen, Hong,
 * Lin and Rümmer, "Learning to Prove Safety over Parameterised Concurrent Systems", FMCAD 2017).
 */
final class Teacher {
  /** How many witnesses each check gives in one round. */
  private static final int SEVERAL = 4;

  /** Verifying symmetries costs about as much as so many rounds. */
  private static final int ROUNDS_WITHOUT_SYMMETRY = 8;

  private final Question question;
  private final Instances instances;
  private final Allowance allowance;

  Teacher(Question question, Instances instances, Allowance allowance) {
    this.question = question;
    this.instances = instances;
    this.allowance = allowance;
  }

  /** An inductive invariant without a bad word, or nothing if a bad word is reachable. */
  Optional<Automaton> invariant() {
    Learner learner = new Learner(instances, allowance);
    Function<Word, List<Word>> alike = List::of;
    for (int round = 0; ; round++) {
      Automaton hypothesis = learner.hypothesis();
      List<Word> mistakes = mistakes(hypothesis);
      if (mistakes.isEmpty()) {
        return Optional.of(hypothesis);
      }
      if (round == ROUNDS_WITHOUT_SYMMETRY) {
        alike = new Orbits(question, allowance)::of;
      }
      for (Word word : mistakes) {
        boolean reachable = isReachable(word);
        if (reachable && question.bad().accepts(word)) {
          return Optional.empty();
        }
        alike.apply(word).forEach(image -> learner.learn(image, reachable));
      }
    }
  }

  /** Words on which a hypothesis is wrong, or that are both bad and reachable. */
  private List<Word> mistakes(Automaton hypothesis) {
    List<Word> words = outside(question.initial().machine(), hypothesis);
    if (words.isEmpty()) {
      words = outside(Languages.intersection(hypothesis, question.bad()), Automaton.EMPTY);
    }
    if (words.isEmpty()) {
      words = new ArrayList<>();
      for (Word step : outside(leaving(hypothesis), Automaton.EMPTY)) {
        words.add(isReachable(step.input()) ? step.output() : step.input());
      }
    }
    return words;
  }

  private boolean isReachable(Word word) {
    return instances.has(word, Word.of());
  }

  private List<Word> outside(Machine words, Automaton language) {
    return Inclusion.witnesses(words, language, question.extent(SEVERAL), allowance);
  }

  /** The steps out of a deterministic automaton's language. */
  private Machine leaving(Automaton words) {
    Automaton steps = question.steps().pairs();
    return Machine.of(
        Machine.tuples(words.starts(), steps.starts(), words.starts()),
        state ->
            words.accepts(state[0])
                && steps.accepts(state[1])
                && (state[2] < 0 || !words.accepts(state[2])),
        (state, moves) -> {
          for (int edge = steps.firstEdge(state[1]); edge < steps.endEdge(state[1]); edge++) {
            int pair = steps.symbol(edge);
            int before = words.next(state[0], Pairs.input(pair));
            if (before >= 0) {
              int after = state[2] < 0 ? -1 : words.next(state[2], Pairs.output(pair));
              moves.add(pair, before, steps.target(edge), after);
            }
          }
        });
  }
}
