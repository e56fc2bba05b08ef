package dev.frieze.language;

/** Registers the language with EMF and creates its injector. */
public final class FriezeStandaloneSetup extends FriezeStandaloneSetupGenerated {}
