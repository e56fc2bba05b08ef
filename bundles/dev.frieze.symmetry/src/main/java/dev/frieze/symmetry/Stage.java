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

  /** The stage of a transducer. */
  record Rewrite(Transducer transducer) implements Stage {
    @Override
    public Machine image(Automaton language, Tracks tracks) {
      return transducer.image(language, tracks);
    }

    @Override
    public Stage inverse(Allowance allowance) {
      return new Rewrite(transducer.inverse(allowance));
    }
  }
}
