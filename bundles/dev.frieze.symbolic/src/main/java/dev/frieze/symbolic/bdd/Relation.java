package dev.frieze.symbolic.bdd;

import com.github.javabdd.BDDVarSet;
import dev.frieze.symbolic.bdd.Diagrams.Copy;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Steps that change only some bits. The diagram does not say that the others stay, so it is as
 * small as the step is local. It lives until it is dropped.
 */
public final class Relation {
  /** Relations are joined up to this many nodes, and beyond it only where that saves some. */
  private static final int CLUSTER = 4000;

  private final Diagrams diagrams;
  private final Bdd pairs;
  private final BitSet written;
  private final BDDVarSet overwritten;
  private final int nodes;
  private @Nullable Relation reversed;

  Relation(Diagrams diagrams, Bdd pairs, BitSet written) {
    this.diagrams = diagrams;
    this.pairs = pairs.keep();
    this.written = written;
    this.overwritten = diagrams.variables(written, Copy.BEFORE);
    this.nodes = pairs.nodes();
  }

  /** The same steps in fewer relations, of which none is much larger. */
  public static List<Relation> clustered(List<Relation> relations) {
    return Halves.fold(
        relations.stream().map(relation -> List.of(relation.copy())).toList(),
        List.of(),
        Relation::joined);
  }

  /** Two lists of clusters as one. It takes them over. */
  public static List<Relation> joined(List<Relation> first, List<Relation> second) {
    List<Relation> all = new ArrayList<>(first);
    all.addAll(second);
    if (!first.isEmpty() && !second.isEmpty()) {
      Relation left = first.get(first.size() - 1);
      Relation right = second.get(0);
      Relation both = left.or(right);
      if (both.nodes > Math.max(CLUSTER, left.nodes + right.nodes)) {
        both.drop();
      } else {
        all.set(first.size(), both).drop();
        all.remove(first.size() - 1).drop();
      }
    }
    return all;
  }

  public BitSet written() {
    return (BitSet) written.clone();
  }

  public int nodes() {
    return nodes;
  }

  /** The successors of some states. */
  public Bdd image(Bdd states) {
    return diagrams.shiftedBack(diagrams.adopt(states.node().relprod(pairs.node(), overwritten)));
  }

  /** The same steps backwards, which live as long as these. */
  public Relation reversed() {
    if (reversed == null) {
      reversed = with(written, () -> diagrams.exchanged(pairs, written, Copy.BEFORE, Copy.AFTER));
    }
    return reversed;
  }

  /** The steps of both. */
  public Relation or(Relation other) {
    BitSet both = written();
    both.or(other.written);
    return with(both, () -> framed(both).or(other.framed(both)));
  }

  /** The steps that end in some states. */
  public Relation into(Bdd states) {
    return with(
        written, () -> pairs.and(diagrams.exchanged(states, written, Copy.BEFORE, Copy.AFTER)));
  }

  /** One step or two. */
  public Relation squared() {
    BDDVarSet between = diagrams.variables(written, Copy.BETWEEN);
    Relation square =
        with(
            written,
            () -> {
              Bdd first = diagrams.exchanged(pairs, written, Copy.AFTER, Copy.BETWEEN);
              Bdd second = diagrams.exchanged(pairs, written, Copy.BEFORE, Copy.BETWEEN);
              return pairs.or(diagrams.adopt(first.node().relprod(second.node(), between)));
            });
    between.free();
    return square;
  }

  public boolean isSame(Relation other) {
    return pairs.isSame(other.pairs) && written.equals(other.written);
  }

  public void drop() {
    pairs.drop();
    overwritten.free();
    if (reversed != null) {
      reversed.drop();
    }
  }

  private Relation copy() {
    return new Relation(diagrams, pairs, written);
  }

  /** The pairs, saying of more bits that they stay. */
  private Bdd framed(BitSet wider) {
    Bdd frame = diagrams.one();
    for (int bit = wider.length() - 1; bit >= 0; bit = wider.previousSetBit(bit - 1)) {
      if (!written.get(bit)) {
        frame = frame.and(diagrams.bit(bit).xor(diagrams.variable(bit, Copy.AFTER)).not());
      }
    }
    return pairs.and(frame);
  }

  private Relation with(BitSet bits, Supplier<Bdd> steps) {
    int mark = diagrams.mark();
    Relation relation = new Relation(diagrams, steps.get(), bits);
    diagrams.release(mark);
    return relation;
  }
}
