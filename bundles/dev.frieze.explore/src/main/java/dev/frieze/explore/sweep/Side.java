package dev.frieze.explore.sweep;

/** The two languages of a comparison. */
public enum Side {
  PROTOCOL,
  SERVICE
}
