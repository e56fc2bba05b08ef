package dev.frieze.symmetry.words.logic;

import dev.frieze.automata.Allowance;
import dev.frieze.automata.Tuples;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * An alphabet whose letters are tuples of fields. The first fields are shared: all letters of a
 * word agree on them. Terms see a letter as the {@link Digits} of its fields: digit {@code d} is
 * track {@code 2d} of the letter read and track {@code 2d+1} of the letter written.
 */
public final class Letters {
  private final List<Digits> fields;
  private final int shared;

  /** For each field, and for the end, the number of its first digit. */
  private final int[] firstDigits;

  private final List<int[]> tuples;
  private final Tuples spellings = new Tuples();
  private final Tuples sharedParts = new Tuples();
  private final List<IntList> byShared = new ArrayList<>();

  /** Each tuple is a letter, in order. */
  public Letters(int[] arities, int shared, List<int[]> tuples) {
    this.fields = Arrays.stream(arities).mapToObj(Digits::new).toList();
    this.shared = shared;
    this.tuples = tuples;
    this.firstDigits = new int[arities.length + 1];
    for (int field = 0; field < arities.length; field++) {
      firstDigits[field + 1] = firstDigits[field] + fields.get(field).count();
    }
    for (int[] tuple : tuples) {
      int[] digits = spell(tuple);
      int part = sharedParts.number(Arrays.copyOf(digits, sharedDigits()));
      if (part == byShared.size()) {
        byShared.add(new IntArrayList());
      }
      byShared.get(part).add(spellings.number(digits));
    }
  }

  public int size() {
    return tuples.size();
  }

  public int field(int letter, int field) {
    return tuples.get(letter)[field];
  }

  /** The letter of a tuple, or -1 where there is none. */
  public int of(int[] tuple) {
    return spellings.find(spell(tuple));
  }

  /** A maker of terms about these letters. */
  public Terms terms(Allowance allowance) {
    IntList arities = new IntArrayList();
    for (Digits field : fields) {
      for (int place = 0; place < field.count(); place++) {
        arities.addAll(IntList.of(field.arity(place), field.arity(place)));
      }
    }
    return new Terms(arities.toIntArray(), allowance);
  }

  /** A field of the letter that is read at a position. */
  public Term read(Terms terms, int field, int position) {
    return fields
        .get(field)
        .join(terms, place -> track(terms, field, readTrack(firstDigits[field] + place), position));
  }

  /** The condition that a field of the letter that is written at a position has a value. */
  public Term writes(Terms terms, int field, int position, Term value) {
    Digits digits = fields.get(field);
    Term all = terms.of(true);
    for (int place = digits.count() - 1; place >= 0; place--) {
      Term written = track(terms, field, writtenTrack(firstDigits[field] + place), position);
      all = terms.and(terms.equal(written, digits.of(terms, value, place)), all);
    }
    return all;
  }

  static int readTrack(int digit) {
    return 2 * digit;
  }

  static int writtenTrack(int digit) {
    return 2 * digit + 1;
  }

  int digits() {
    return firstDigits[fields.size()];
  }

  int sharedDigits() {
    return firstDigits[shared];
  }

  /** The digits of each letter. */
  Tuples spellings() {
    return spellings;
  }

  /** The ways to fill the shared digits. */
  Tuples sharedParts() {
    return sharedParts;
  }

  IntList sharing(int part) {
    return byShared.get(part);
  }

  private Term track(Terms terms, int field, int track, int position) {
    return field < shared ? terms.first(track) : terms.at(position, track);
  }

  private int[] spell(int[] tuple) {
    int[] digits = new int[digits()];
    for (int field = 0; field < tuple.length; field++) {
      for (int digit = firstDigits[field]; digit < firstDigits[field + 1]; digit++) {
        digits[digit] = Digits.of(tuple[field], digit - firstDigits[field]);
      }
    }
    return digits;
  }
}
