package dev.frieze.model.process;

/** The binary operators. Only the two equalities accept none, ids and literals. */
public enum Operator {
  IMPLIES("->"),
  OR("||"),
  AND("&&"),
  EQUAL("=="),
  UNEQUAL("!="),
  LESS("<"),
  AT_MOST("<="),
  GREATER(">"),
  AT_LEAST(">="),
  PLUS("+"),
  MINUS("-"),
  TIMES("*"),
  DIVIDE("/"),
  REMAINDER("%");

  private final String sign;

  Operator(String sign) {
    this.sign = sign;
  }

  public String sign() {
    return sign;
  }

  /** Whether it joins conditions, and skips the second where the first decides. */
  public boolean isLogical() {
    return compareTo(AND) <= 0;
  }

  public boolean isArithmetic() {
    return compareTo(PLUS) >= 0;
  }

  /** Whether it fails when the second operand is zero. */
  public boolean divides() {
    return this == DIVIDE || this == REMAINDER;
  }

  /** Throws {@link ArithmeticException} on a division by zero, or an overflow. */
  public long apply(long left, long right) {
    return switch (this) {
      case IMPLIES -> (1 - left) | right;
      case OR -> left | right;
      case AND -> left & right;
      case EQUAL -> left == right ? 1 : 0;
      case UNEQUAL -> left != right ? 1 : 0;
      case LESS -> left < right ? 1 : 0;
      case AT_MOST -> left <= right ? 1 : 0;
      case GREATER -> left > right ? 1 : 0;
      case AT_LEAST -> left >= right ? 1 : 0;
      case PLUS -> Math.addExact(left, right);
      case MINUS -> Math.subtractExact(left, right);
      case TIMES -> Math.multiplyExact(left, right);
      case DIVIDE -> Math.floorDiv(left, right);
      case REMAINDER -> Math.floorMod(left, right);
    };
  }
}
