package dev.frieze.language.print;

import dev.frieze.automata.Automaton;
import dev.frieze.automata.Tracks;
import dev.frieze.model.Action;
import dev.frieze.model.Alphabet;
import dev.frieze.model.Invariant;
import dev.frieze.model.Spelling;
import dev.frieze.model.Symmetry;
import dev.frieze.model.WordSystem;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Writes a system of words that has no text of its own. */
public final class Systems {
  private Systems() {}

  /** Its words, actions, invariants and symmetries of the library, as source. */
  public static String of(WordSystem system) {
    Alphabet alphabet = system.alphabet();
    Function<Automaton, String> words = language -> Blocks.of(language, Tracks.ONE, alphabet);
    List<String> members = new ArrayList<>();
    members.add(letters(alphabet));
    members.add("valid " + words.apply(system.valid()));
    system.initial().ifPresent(initial -> members.add("initial " + words.apply(initial)));
    for (Action action : system.actions()) {
      // A block needs a start, and an action without steps has none.
      if (!action.steps().pairs().isEmpty()) {
        members.add(
            "action "
                + Spelling.name(action.name())
                + " "
                + Blocks.of(action.steps().pairs(), Tracks.TWO, alphabet));
      }
    }
    for (Invariant invariant : system.claims(Invariant.class)) {
      boolean hopeless = invariant.words().isEmpty();
      members.add(
          "invariant "
              + Spelling.name(invariant.name())
              + (invariant.forbidden() != hopeless ? " never " : " ")
              + words.apply(hopeless ? Automaton.universal(alphabet.size()) : invariant.words()));
    }
    system.claims(Symmetry.class).forEach(claim -> members.add("symmetry " + claim.name()));
    return of(system.name(), members);
  }

  /** A {@code letters} member. */
  public static String letters(Alphabet alphabet) {
    return "letters " + String.join(", ", Spelling.alphabet(alphabet).letters());
  }

  /** A system of some members, with a blank line between them. */
  public static String of(String name, List<String> members) {
    return "system "
        + Spelling.name(name)
        + " "
        + Blocks.braced(List.of(String.join("\n\n", members)))
        + "\n";
  }
}
