package dev.frieze.analysis;

import dev.frieze.model.Alphabet;
import dev.frieze.model.Proof;

/**
 * The confirmed proof of an invariant.
 *
 * @param letters those that the proof is spelled in
 */
public record Proved(Proof proof, Alphabet letters) implements Evidence {}
