package dev.frieze.explore.sweep;

import dev.frieze.automata.Automaton;
import dev.frieze.automata.Word;
import java.util.Optional;

/** The words of an expression or a block. */
record WrittenLanguage(Automaton words) implements Language {
  @Override
  public Acceptor acceptor(Census census) {
    return new AutomatonAcceptor(words);
  }

  @Override
  public Membership membership(Word word, Room room) {
    return new Membership(words.accepts(word), Optional.empty());
  }
}
