package dev.frieze.analysis;

import dev.frieze.model.Alphabet;
import dev.frieze.model.Proof;

/**
 * The confirmed proof of an invariant.
 *
 * @param letters those that the proof is spelled in
 * @param written whether it stands in the model already
 */
public record Proved(Proof proof, Alphabet letters, boolean written) implements Evidence {}
