package dev.frieze.synthesis.safety;

import static java.util.Objects.requireNonNull;

import dev.frieze.automata.Allowance;
import dev.frieze.automata.Automaton;
import dev.frieze.automata.AutomatonBuilder;
import dev.frieze.automata.Inclusion;
import dev.frieze.automata.Languages;
import dev.frieze.automata.Machine;
import dev.frieze.automata.Pairs;
import dev.frieze.automata.Samples;
import dev.frieze.automata.Tracks;
import dev.frieze.automata.Transducer;
import dev.frieze.automata.Word;
import dev.frieze.model.Proof;
import dev.frieze.synthesis.goal.Counterexample;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;

/** The finite system whose states are the images of words, with the padding erased. */
final class AbstractSystem {
  private final Question question;
  private final Proof.Abstraction abstraction;
  private final Allowance allowance;

  /** Each abstract word that is reached, and the words that it stands for. */
  private final Map<Word, Automaton> classes = new LinkedHashMap<>();

  private final Map<Word, Word> parents = new HashMap<>();
  private long bytes;

  /** The abstraction must have finitely many erased images. */
  AbstractSystem(Question question, Proof.Abstraction abstraction, Allowance allowance) {
    this.question = question;
    this.abstraction = abstraction;
    this.allowance = allowance;
  }

  /** Runs the fixpoint, and returns a shortest abstract run to a bad word if there is any. */
  Optional<Counterexample.Spurious> explore() {
    Queue<Word> pending = new ArrayDeque<>(fresh(question.initial()));
    while (!pending.isEmpty()) {
      Word from = pending.remove();
      Optional<Word> bad = shortest(question.bad(), from);
      if (bad.isPresent()) {
        return Optional.of(runTo(from, bad.get()));
      }
      for (Word to : fresh(question.steps().image(words(from), Tracks.ONE).build(allowance))) {
        parents.put(to, from);
        pending.add(to);
      }
    }
    return Optional.empty();
  }

  /** The words whose images the fixpoint has reached. */
  Automaton reached() {
    return Languages.union(List.copyOf(classes.values()), allowance).reduced(allowance);
  }

  /** Adds the erased images of a language, and returns those that are new. */
  private List<Word> fresh(Automaton language) {
    Automaton erased = erase(abstraction.map().image(language, Tracks.ONE).build(allowance));
    List<Word> fresh = new ArrayList<>();
    for (int length = 0; length < erased.states(); length++) {
      Samples.ofLength(erased, length, Integer.MAX_VALUE, allowance).stream()
          .filter(word -> !classes.containsKey(word))
          .forEach(fresh::add);
    }
    for (Word word : fresh) {
      Automaton members = preimage(word).build(allowance).reduced(allowance);
      classes.put(word, members);
      bytes += 200 + 8L * members.edges();
      allowance.permit(bytes);
    }
    return fresh;
  }

  private Automaton erase(Automaton images) {
    AutomatonBuilder builder = new AutomatonBuilder(allowance);
    for (int i = 0; i < images.states(); i++) {
      int from = builder.state();
      images.forEachEdge(
          from,
          (letter, to) -> {
            if (abstraction.padding().contains(letter)) {
              builder.epsilon(from, to);
            } else {
              builder.edge(from, letter, to);
            }
          });
    }
    Arrays.stream(images.starts()).forEach(builder::start);
    Arrays.stream(images.acceptingStates()).forEach(builder::accept);
    return builder.build().minimal(allowance);
  }

  /** A state is one of the map, and how much of the abstract word it has written. */
  private Machine preimage(Word word) {
    Automaton map = abstraction.automaton();
    return Machine.of(
        Machine.tuples(map.starts(), new int[1]),
        state -> map.accepts(state[0]) && state[1] == word.length(),
        (state, moves) ->
            map.forEachEdge(
                state[0],
                (pair, to) -> {
                  if (abstraction.padding().contains(Pairs.output(pair))) {
                    moves.add(Pairs.input(pair), to, state[1]);
                  } else if (state[1] < word.length() && word.at(state[1]) == Pairs.output(pair)) {
                    moves.add(Pairs.input(pair), to, state[1] + 1);
                  }
                }));
  }

  private Counterexample.Spurious runTo(Word last, Word bad) {
    Deque<Word> passed = new ArrayDeque<>(List.of(last));
    Deque<Word> steps = new ArrayDeque<>();
    for (Word from = parents.get(last); from != null; from = parents.get(from)) {
      Transducer between =
          question
              .steps()
              .from(words(from), allowance)
              .then(Transducer.identity(words(passed.getFirst()), allowance), allowance);
      steps.addFirst(Inclusion.shortest(between.pairs().machine(), allowance).orElseThrow());
      passed.addFirst(from);
    }
    return new Counterexample.Spurious(
        shortest(question.initial(), passed.getFirst()).orElseThrow(),
        List.copyOf(steps),
        bad,
        List.copyOf(passed));
  }

  private Optional<Word> shortest(Automaton language, Word abstractWord) {
    return Inclusion.shortest(Languages.intersection(language, words(abstractWord)), allowance);
  }

  private Automaton words(Word abstractWord) {
    return requireNonNull(classes.get(abstractWord));
  }
}
