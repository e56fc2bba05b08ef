package dev.frieze.symbolic.check;

import dev.frieze.model.process.Instance;
import dev.frieze.model.process.State;
import dev.frieze.symbolic.bdd.Assignment;
import dev.frieze.symbolic.bdd.Bdd;
import dev.frieze.symbolic.bdd.Bits;
import dev.frieze.symbolic.bdd.Diagrams;
import dev.frieze.symbolic.bdd.Workshop;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;

/** The states of an instance as bits: each cell holds its code in binary. */
final class Encoding {
  private final Instance instance;
  private final int[][] bits;
  private final Diagrams diagrams;
  private final Bits[] codes;

  Encoding(Instance instance, Workshop workshop) {
    this.instance = instance;
    bits = VariableOrder.of(instance);
    diagrams = workshop.open(Arrays.stream(bits).mapToInt(cell -> cell.length).sum());
    codes = new Bits[bits.length];
    Arrays.setAll(
        codes,
        cell ->
            Bits.unsigned(diagrams, Arrays.stream(bits[cell]).mapToObj(diagrams::bit).toList()));
  }

  Instance instance() {
    return instance;
  }

  Diagrams diagrams() {
    return diagrams;
  }

  Bits code(int cell) {
    return codes[cell];
  }

  Bdd initial() {
    return diagrams.all(IntStream.range(0, bits.length).mapToObj(this::initial).toList());
  }

  /** Gives some cells new codes. */
  Assignment assignment(Map<Integer, Bits> written) {
    Map<Integer, Bdd> values = new HashMap<>();
    written.forEach(
        (cell, code) -> {
          for (int place = 0; place < bits[cell].length; place++) {
            values.put(bits[cell][place], code.bit(place));
          }
        });
    return new Assignment(diagrams, values);
  }

  BitSet encode(State state) {
    BitSet set = new BitSet();
    for (int cell = 0; cell < bits.length; cell++) {
      for (int place = 0; place < bits[cell].length; place++) {
        set.set(bits[cell][place], ((state.code(cell) >> place) & 1) != 0);
      }
    }
    return set;
  }

  State decode(BitSet set) {
    int[] state = new int[bits.length];
    for (int cell = 0; cell < bits.length; cell++) {
      for (int place = 0; place < bits[cell].length; place++) {
        state[cell] |= set.get(bits[cell][place]) ? 1 << place : 0;
      }
    }
    return new State(state);
  }

  private Bdd initial(int cell) {
    int all = instance.storageOf(cell).codes();
    return instance.initialCodes(cell).count() == all
        ? codes[cell].lessThan(all)
        : diagrams.any(instance.initialCodes(cell).mapToObj(codes[cell]::equalTo).toList());
  }
}
