package dev.frieze.symmetry;

import dev.frieze.automata.Allowance;
import dev.frieze.automata.Automaton;
import dev.frieze.automata.Machine;
import dev.frieze.automata.Tracks;
import dev.frieze.model.Pattern;

/**
 * A rotation, swap or reflection of the blocks after a fixed prefix.
 *
 * @param backwards whether a rotation takes the first block to the end
 */
record Rearrangement(Pattern.Shape shape, int block, int fixed, boolean backwards)
    implements Stage {
  /** Both tracks move alike, so a pair of letters is just another symbol. */
  @Override
  public Machine image(Automaton language, Tracks tracks) {
    return new RearrangedLanguage(this, language);
  }

  @Override
  public Stage inverse(Allowance allowance) {
    return new Rearrangement(shape, block, fixed, shape == Pattern.Shape.ROTATION && !backwards);
  }

  /** Counts positions after the prefix: exactly up to two blocks, then within a block. */
  int count(int counted) {
    return counted + 1 == 3 * block ? 2 * block : counted + 1;
  }

  /** Whether so many positions after the prefix are two or more whole blocks. */
  boolean fits(int positions) {
    return positions >= 2 * block && positions % block == 0;
  }
}
