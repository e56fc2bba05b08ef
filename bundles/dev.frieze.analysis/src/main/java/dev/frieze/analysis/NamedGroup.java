package dev.frieze.analysis;

import java.math.BigInteger;

/** A group of renamings, such as "full on Client", and its order. */
public record NamedGroup(String name, BigInteger order) implements Evidence {}
