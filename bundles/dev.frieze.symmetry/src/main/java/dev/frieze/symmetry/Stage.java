package dev.frieze.symmetry;

import dev.frieze.automata.Allowance;
import dev.frieze.automata.Automaton;
import dev.frieze.automata.Machine;
import dev.frieze.automata.Tracks;
import dev.frieze.automata.Transducer;

/** One link of a pattern that takes regular languages to regular languages. */
interface Stage {
  Machine image(Automaton language, Tracks tracks);

  Stage inverse(Allowance allowance);

  /** Whether it is known to permute all words of each length. */
  boolean isBijection();

  /** The stage of a transducer. */
  record Rewrite(Transducer transducer, boolean isBijection) implements Stage {
    @Override
    public Machine image(Automaton language, Tracks tracks) {
      return transducer.image(language, tracks);
    }

    @Override
    public Stage inverse(Allowance allowance) {
      return new Rewrite(transducer.inverse(allowance), isBijection);
    }
  }
}
