package dev.frieze.ide.traces;

import dev.frieze.automata.Automaton;
import dev.frieze.automata.Languages;
import dev.frieze.automata.Samples;
import dev.frieze.automata.Tracks;
import dev.frieze.automata.Word;
import dev.frieze.model.Action;
import dev.frieze.model.Budget;
import dev.frieze.model.Invariant;
import dev.frieze.model.SourceRange;
import dev.frieze.model.WordSystem;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A configuration of a word-level model. */
record WordFrame(WordSystem system, Word word, Optional<Action> action) implements Frame {
  /** The first few initial words of a length; without an {@code initial} line, valid ones. */
  static List<Frame> starts(WordSystem system, int length, int most, Budget budget) {
    return valid(system, system.initial().orElse(system.valid()), length, most, budget).stream()
        .<Frame>map(start -> new WordFrame(system, start, Optional.empty()))
        .toList();
  }

  @Override
  public String step() {
    return action.map(Action::name).orElse("start");
  }

  @Override
  public Optional<String> actor() {
    return Optional.empty();
  }

  @Override
  public SourceRange range() {
    return action.map(Action::range).orElse(system.range());
  }

  @Override
  public List<String> values() {
    return system.alphabet().names(word);
  }

  @Override
  public Optional<String> failure() {
    return Optional.empty();
  }

  @Override
  public List<String> broken() {
    return system.claims(Invariant.class).stream()
        .filter(invariant -> invariant.words().accepts(word) == invariant.forbidden())
        .map(Invariant::name)
        .toList();
  }

  @Override
  public List<Frame> successors(int most, Budget budget) {
    List<Frame> frames = new ArrayList<>();
    for (Action taken : system.actions()) {
      if (frames.size() < most) {
        Automaton images = taken.steps().image(Automaton.of(word), Tracks.ONE).build(budget);
        valid(system, images, word.length(), most - frames.size(), budget)
            .forEach(next -> frames.add(new WordFrame(system, next, Optional.of(taken))));
      }
    }
    return frames;
  }

  @Override
  public List<Frame> otherStarts(int most, Budget budget) {
    return starts(system, word.length(), most + 1, budget).stream()
        .filter(start -> !start.values().equals(values()))
        .limit(most)
        .toList();
  }

  private static List<Word> valid(
      WordSystem system, Automaton words, int length, int most, Budget budget) {
    Automaton sized = Languages.ofLength(words, length, budget);
    Automaton valid = Languages.intersection(sized, system.valid()).build(budget).minimal(budget);
    return Samples.ofLength(valid, length, most, budget);
  }
}
