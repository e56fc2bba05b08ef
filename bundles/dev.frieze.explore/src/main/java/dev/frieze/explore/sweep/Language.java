package dev.frieze.explore.sweep;

import dev.frieze.automata.Word;
import dev.frieze.explore.search.Sighting;
import java.util.Optional;

/** The words, over the events of a comparison, that one of its sides has. */
interface Language {
  /** Whether a word belongs to a language and, where that is a model's, a run that emits it. */
  record Membership(boolean holds, Optional<Sighting> run) {}

  Acceptor acceptor(Census census);

  /** Decides this without the subset construction, so as to confirm what that found. */
  Membership membership(Word word, Room room);
}
