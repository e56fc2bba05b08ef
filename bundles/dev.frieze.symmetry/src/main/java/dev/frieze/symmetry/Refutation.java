package dev.frieze.symmetry;

import dev.frieze.model.Action;
import dev.frieze.model.Pattern;
import java.util.Optional;

/**
 * Why a claim fails.
 *
 * @param pattern the claim's pattern or, for {@code full}, the member of it that fails
 * @param action the action that does not map to itself, for a claim made per action
 */
public record Refutation(Pattern pattern, Violation violation, Optional<Action> action) {}
