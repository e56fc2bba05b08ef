package dev.frieze.analysis;

import dev.frieze.model.Pattern;

/** A synthesised pattern that needs a stack. */
public record FoundPushdown(Pattern.Stacked pattern) implements Evidence {}
