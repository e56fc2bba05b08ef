package dev.frieze.symbolic.check;

import dev.frieze.model.process.Binder;
import dev.frieze.model.process.Run;
import java.util.Map;
import java.util.Optional;

/**
 * The verdict on a property.
 *
 * @param choices the values of the quantifiers that the counterexample is for
 * @param vacuous whether no fair path starts in some initial state
 */
public record Answer(Optional<Run> counterexample, Map<Binder, Long> choices, boolean vacuous) {}
