package dev.frieze.model.process;

import dev.frieze.model.SourceRange;

/**
 * A name for a value: {@code self}, a rule's parameter, the variable of a quantifier or an {@code
 * each}, or a field of a received message.
 *
 * @param slot where an evaluation keeps the value; below {@link #SLOTS}, and different from the
 *     slot of every other binder that is in scope
 */
public record Binder(String name, Type type, int slot, SourceRange range) {
  public static final int SLOTS = 256;
}
