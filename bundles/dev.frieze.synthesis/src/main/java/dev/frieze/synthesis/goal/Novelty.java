package dev.frieze.synthesis.goal;

import dev.frieze.automata.Word;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** The demand that a symmetry lie outside the group of those that are known. */
@FunctionalInterface
public interface Novelty {
  Novelty ANY = symmetry -> Optional.empty();

  /** Words of pairs that give a symmetry away as a known one, if it is. */
  Optional<List<Word>> disproof(UnaryOperator<Word> symmetry);
}
