package dev.frieze.symbolic.bdd;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Closes a set under relations by applying each for as long as it adds states. A relation that goes
 * on adding is squared while that keeps it small, so that moving any number of processes from one
 * counter to another becomes a single step.
 */
public final class Chaining {
  /** How many fruitful steps in a row show that a relation is worth squaring. */
  private static final int PATIENCE = 2;

  private static final int SMALL = 1500;

  private final Diagrams diagrams;
  private final List<Stride> strides = new ArrayList<>();
  private final Optional<Bdd> corridor;

  /**
   * The relations are to be given later.
   *
   * @param corridor the states that a path may enter, where not all; a long stride must not leave
   *     it on the way
   */
  public Chaining(Diagrams diagrams, Optional<Bdd> corridor) {
    this.diagrams = diagrams;
    this.corridor = corridor;
  }

  /** The relation must outlive this. */
  public void add(Relation relation) {
    strides.add(new Stride(relation));
  }

  /** Goes through the relations once, adding only states within a bound. */
  public Bdd round(Bdd states, Bdd within) {
    int mark = diagrams.mark();
    Bdd set = states;
    for (Stride stride : strides) {
      boolean grew = true;
      for (int streak = 0; grew; streak++) {
        if (streak > PATIENCE) {
          stride.lengthen();
        }
        Bdd next = set.or(stride.relation.image(set).and(within));
        grew = !next.isSame(set);
        set = next;
        diagrams.release(mark, set);
      }
    }
    return set;
  }

  public Bdd closure(Bdd states, Bdd within) {
    int mark = diagrams.mark();
    Front front = Front.of(states);
    while (!front.isClosed()) {
      front = front.advanced(this::round, within);
      diagrams.release(mark, front.states(), front.fresh());
    }
    return front.states();
  }

  /** Frees the squares. */
  public void drop() {
    strides.stream().filter(stride -> stride.squared).forEach(stride -> stride.relation.drop());
  }

  /** Between one and some power of two of a relation's steps. */
  private final class Stride {
    private Relation relation;
    private boolean squared;
    private boolean longest;

    Stride(Relation relation) {
      this.relation = relation;
    }

    void lengthen() {
      if (longest || relation.nodes() > SMALL) {
        return;
      }
      if (!squared && corridor.isPresent()) {
        Relation confined = relation.into(corridor.get());
        if (confined.nodes() > SMALL) {
          confined.drop();
          longest = true;
          return;
        }
        replace(confined);
      }
      Relation square = relation.squared();
      longest = square.isSame(relation) || square.nodes() > SMALL;
      if (longest) {
        square.drop();
      } else {
        replace(square);
      }
    }

    private void replace(Relation longer) {
      if (squared) {
        relation.drop();
      }
      relation = longer;
      squared = true;
    }
  }
}
