package dev.frieze.model.process;

import dev.frieze.model.SourceRange;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A number that is fixed for an instance. Its expressions use only earlier parameters.
 *
 * @param number its place among the system's parameters
 */
public record Parameter(
    int number, String name, Expr least, Optional<Expr> most, Expr initial, SourceRange range) {
  /**
   * Its expressions lead to earlier parameters, each of which would be hashed once for every use.
   */
  @Override
  public int hashCode() {
    return number;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Parameter that
        && number == that.number
        && name.equals(that.name)
        && range.equals(that.range);
  }
}
