package dev.frieze.explore.search;

import dev.frieze.explore.canon.Canon;
import dev.frieze.explore.states.Packing;
import dev.frieze.explore.states.StateSet;
import dev.frieze.model.Budget;
import dev.frieze.model.process.Instance;
import dev.frieze.model.process.Points;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;

/**
 * The initial states of an instance. Changing one cell at a time leads from any to any, so doing
 * that to representatives reaches every orbit, and never lists the states of one.
 */
final class Choices implements Space.Starts {
  private final Packing packing;
  private final Budget budget;
  private final int[] first;
  private final List<Choice> choices = new ArrayList<>();

  /** A cell with several initial codes, which are in order. */
  private static final class Choice {
    final int cell;
    final int[] codes;

    /** Points have no order that a renaming keeps, so "the next code" would mean nothing. */
    final boolean ofPoints;

    Choice(int cell, int[] codes, boolean ofPoints) {
      this.cell = cell;
      this.codes = codes;
      this.ofPoints = ofPoints;
    }
  }

  Choices(Points points, Packing packing, Budget budget) {
    this.packing = packing;
    this.budget = budget;
    Instance instance = points.instance();
    first = new int[packing.cells()];
    long bytes = 0;
    for (int cell = 0; cell < first.length; cell++) {
      int[] codes = instance.initialCodes(cell).toArray();
      budget.permit(bytes += 4L * codes.length);
      Arrays.sort(codes);
      first[cell] = codes[0];
      if (codes.length > 1) {
        choices.add(new Choice(cell, codes, points.first(instance.storageOf(cell).type()) >= 0));
      }
    }
  }

  @Override
  public void forEach(Canon canon, Consumer<long[]> representatives) {
    StateSet found = new StateSet(packing.words());
    found.add(canon.of(first), 0, 0);
    for (int number = 0; number < found.size(); number++) {
      long[] state = found.state(number);
      representatives.accept(state);
      int[] codes = packing.unpack(state);
      for (Choice choice : choices) {
        int place = Arrays.binarySearch(choice.codes, codes[choice.cell]);
        for (int ahead = 1; ahead < (choice.ofPoints ? choice.codes.length : 2); ahead++) {
          codes[choice.cell] = choice.codes[(place + ahead) % choice.codes.length];
          found.add(canon.of(codes), 0, 0);
        }
        codes[choice.cell] = choice.codes[place];
        budget.permit(found.bytes());
      }
    }
  }
}
