package dev.frieze.model;

/** A stretch of the text that a model came from, in UTF-16 units. */
public record SourceRange(int offset, int length) {
  public int end() {
    return offset + length;
  }
}
