package dev.frieze.symmetry;

import dev.frieze.model.Action;
import dev.frieze.model.Pattern;
import java.util.Optional;

/**
 * Why a claim fails.
 *
 * @param member where the pattern has a {@code full}, the permutation of it that fails
 * @param action the action that does not map to itself, for a claim made per action
 */
public record Refutation(Optional<Pattern> member, Violation violation, Optional<Action> action) {}
