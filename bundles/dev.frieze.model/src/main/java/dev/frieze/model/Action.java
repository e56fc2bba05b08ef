package dev.frieze.model;

import dev.frieze.automata.Transducer;

/** One labelled step relation, as written: it may also relate words that are not valid. */
public record Action(String name, Transducer steps, SourceRange range) {}
