package dev.frieze.model;

/**
 * How to compare a protocol with its service.
 *
 * @param sweep whether to delete the states behind a sweep-line
 * @param oneWay whether to ask only if the service has every word of the protocol
 */
public record CompareOptions(boolean sweep, boolean oneWay) {
  public static final CompareOptions DEFAULT = new CompareOptions(true, false);
}
