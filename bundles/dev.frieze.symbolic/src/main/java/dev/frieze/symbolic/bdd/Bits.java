package dev.frieze.symbolic.bdd;

import java.util.Arrays;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.IntFunction;

/**
 * An integer that depends on the state, in two's complement, with as many bits as it needs. The
 * last bit is the sign, and repeats for ever.
 */
public final class Bits {
  private final Diagrams diagrams;
  private final Bdd[] bits;

  private Bits(Diagrams diagrams, int width, IntFunction<Bdd> bit) {
    Bdd[] all = new Bdd[width];
    Arrays.setAll(all, bit);
    int needed = width;
    while (needed > 1 && all[needed - 1].isSame(all[needed - 2])) {
      needed--;
    }
    this.diagrams = diagrams;
    this.bits = Arrays.copyOf(all, needed);
  }

  public static Bits of(Diagrams diagrams, long value) {
    int width = Long.SIZE + 1 - Long.numberOfLeadingZeros(value < 0 ? ~value : value);
    return new Bits(diagrams, width, i -> diagrams.truth(((value >> i) & 1) != 0));
  }

  /** The natural number with these digits, the least significant first. */
  public static Bits unsigned(Diagrams diagrams, List<Bdd> digits) {
    return new Bits(
        diagrams, digits.size() + 1, i -> i < digits.size() ? digits.get(i) : diagrams.zero());
  }

  public static Bits sum(Diagrams diagrams, List<Bits> terms) {
    return Halves.fold(terms, of(diagrams, 0), Bits::plus);
  }

  public Bdd bit(int place) {
    return bits[Math.min(place, bits.length - 1)];
  }

  /** Its value, if that is the same in every state. */
  public OptionalLong constant() {
    long value = 0;
    for (int i = bits.length - 1; i >= 0; i--) {
      if (!bits[i].isEmpty() && !bits[i].isAll()) {
        return OptionalLong.empty();
      }
      value = 2 * value + (bits[i].isEmpty() ? 0 : i == bits.length - 1 ? -1 : 1);
    }
    return OptionalLong.of(value);
  }

  /** This number in some states, and the other in the rest. */
  public Bits where(Bdd states, Bits otherwise) {
    return new Bits(diagrams, width(otherwise), i -> states.choose(bit(i), otherwise.bit(i)));
  }

  public Bdd equalTo(Bits other) {
    Bdd equal = diagrams.one();
    for (int i = 0; i < width(other) && !equal.isEmpty(); i++) {
      equal = other.bit(i).isAll() ? equal.and(bit(i)) : equal.minus(bit(i).xor(other.bit(i)));
    }
    return equal;
  }

  public Bdd equalTo(long value) {
    return equalTo(of(diagrams, value));
  }

  public Bdd lessThan(Bits other) {
    int sign = width(other) - 1;
    Bdd less = diagrams.zero();
    for (int i = 0; i <= sign; i++) {
      less = bit(i).xor(other.bit(i)).choose(i == sign ? bit(i) : other.bit(i), less);
    }
    return less;
  }

  public Bdd lessThan(long value) {
    return lessThan(of(diagrams, value));
  }

  public Bits plus(long value) {
    return value == 0 ? this : plus(of(diagrams, value));
  }

  public Bits plus(Bits other) {
    return add(other, diagrams.zero());
  }

  public Bits minus(Bits other) {
    return add(new Bits(diagrams, other.bits.length, i -> other.bit(i).not()), diagrams.one());
  }

  public Bits times(Bits other) {
    Bits zero = of(diagrams, 0);
    Bits product = zero;
    for (int i = 0; i < other.bits.length; i++) {
      Bits term = shifted(i, diagrams.zero()).where(other.bit(i), zero);
      product = i == other.bits.length - 1 ? product.minus(term) : product.plus(term);
    }
    return product;
  }

  /** A quotient that is rounded down, and what is left. */
  public record Division(Bits quotient, Bits remainder) {}

  /** Long division. Where the divisor is zero the result means nothing. */
  public Division dividedBy(Bits other) {
    Bdd flipped = other.sign();
    Bits dividend = negatedWhere(flipped);
    Bits divisor = other.negatedWhere(flipped);
    // A negative dividend has ones for ever, which leave one less than the divisor.
    Bits rest = divisor.plus(-1).where(dividend.sign(), of(diagrams, 0));
    Bdd[] quotient = dividend.bits.clone();
    for (int i = quotient.length - 2; i >= 0; i--) {
      rest = rest.shifted(1, dividend.bit(i));
      quotient[i] = rest.lessThan(divisor).not();
      rest = rest.minus(divisor).where(quotient[i], rest);
    }
    return new Division(
        new Bits(diagrams, quotient.length, i -> quotient[i]), rest.negatedWhere(flipped));
  }

  private Bdd sign() {
    return bits[bits.length - 1];
  }

  private Bits negatedWhere(Bdd states) {
    return states.isEmpty() ? this : of(diagrams, 0).minus(this).where(states, this);
  }

  private Bits shifted(int places, Bdd filler) {
    return new Bits(diagrams, bits.length + places, i -> i < places ? filler : bit(i - places));
  }

  private Bits add(Bits other, Bdd carried) {
    Bdd[] sum = new Bdd[width(other) + 1];
    Bdd carry = carried;
    for (int i = 0; i < sum.length; i++) {
      Bdd differ = bit(i).xor(other.bit(i));
      sum[i] = differ.xor(carry);
      carry = differ.choose(carry, bit(i));
    }
    return new Bits(diagrams, sum.length, i -> sum[i]);
  }

  private int width(Bits other) {
    return Math.max(bits.length, other.bits.length);
  }
}
