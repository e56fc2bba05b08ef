package dev.frieze.symmetry.processes;

import dev.frieze.model.Pattern;
import dev.frieze.model.process.Family;
import dev.frieze.model.process.ProcessSystem;
import dev.frieze.model.process.Type;
import dev.frieze.symmetry.Link;
import java.math.BigInteger;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * What links without {@code full} do to some families at every size, as far as a text can tell.
 *
 * @param families those that it moves
 * @param fixed it moves no index below this
 * @param block it moves indices by multiples of this
 * @param turn 1 if it maps each ring to itself, -1 if it reverses it, and otherwise 0
 */
record Motion(
    List<Family> families, int fixed, int block, int turn, UnaryOperator<String> literals) {
  static Motion of(List<Link> links, List<Family> families, ProcessSystem system) {
    int fixed = Integer.MAX_VALUE;
    int block = 0;
    int turn = 1;
    for (Link link : links) {
      if (link.pattern() instanceof Pattern.Permutation moving) {
        fixed = Math.min(fixed, link.fixed());
        block = BigInteger.valueOf(block).gcd(BigInteger.valueOf(moving.block())).intValue();
        boolean mirror = link.is(Pattern.Shape.REFLECTION) && moving.block() == 1;
        turn *= link.fixed() > 0 ? 0 : link.is(Pattern.Shape.ROTATION) ? 1 : mirror ? -1 : 0;
      }
    }
    return new Motion(
        block == 0 ? List.of() : families.stream().filter(family -> !family.single()).toList(),
        fixed,
        block,
        turn,
        Renamings.literals(links, system));
  }

  /** The motion that leaves everything alone, but reads the text as this one does. */
  Motion still() {
    return new Motion(families, fixed, block, turn == 0 ? 0 : 1, UnaryOperator.identity());
  }

  boolean moves(Type type) {
    return type.present() instanceof Type.Id id && families.contains(id.family());
  }
}
