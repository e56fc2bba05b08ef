package dev.frieze.model.process;

import dev.frieze.automata.Tuples;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The code in each cell of an instance (see {@link Storage}). Immutable. */
public final class State {
  private final int[] codes;

  public State(int[] codes) {
    this.codes = codes.clone();
  }

  public int code(int cell) {
    return codes[cell];
  }

  public int[] codes() {
    return codes.clone();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof State state && Arrays.equals(codes, state.codes);
  }

  @Override
  public int hashCode() {
    return Tuples.hash(codes);
  }

  @Override
  public String toString() {
    return Arrays.toString(codes);
  }
}
