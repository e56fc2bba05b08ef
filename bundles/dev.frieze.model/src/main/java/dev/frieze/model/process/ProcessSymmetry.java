package dev.frieze.model.process;

import dev.frieze.model.Claim;
import dev.frieze.model.Pattern;
import dev.frieze.model.SourceRange;
import java.util.List;

/**
 * The claim that renaming processes, or literals, maps steps to steps between all well-typed
 * states.
 *
 * @param name the claim as written, without the word {@code symmetry}
 * @param pattern of the library; its letters are the system's literals
 * @param families those whose indices it moves, all in the same way; none for a plain renaming
 * @param perAction whether each rule must map to itself
 */
public record ProcessSymmetry(
    String name, Pattern pattern, List<Family> families, boolean perAction, SourceRange range)
    implements Claim {
  @Override
  public Kind kind() {
    return Kind.SYMMETRY;
  }
}
