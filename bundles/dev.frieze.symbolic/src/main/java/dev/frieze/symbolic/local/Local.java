package dev.frieze.symbolic.local;

import dev.frieze.model.SourceRange;
import dev.frieze.model.process.Domain;
import dev.frieze.model.process.Expr;
import dev.frieze.model.process.Storage;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A variable or a channel of which each member of a family has its own. It is declared in the
 * process, or indexed by it. Each of its values or queues is one slot of the local state.
 *
 * @param fields one storage, or one for each field of a message
 * @param owner which index is the process; -1 for a single process
 * @param first the number of its first slot
 */
public record Local(List<Storage> fields, int owner, int first, SourceRange range) {
  public Storage storage() {
    return fields.get(0);
  }

  public Mailbox mailbox() {
    return new Mailbox(fields);
  }

  /** The indices without the process. */
  public <T> List<T> others(List<T> indices) {
    return IntStream.range(0, indices.size())
        .filter(i -> i != owner)
        .mapToObj(indices::get)
        .toList();
  }

  public List<Domain> extents() {
    return others(storage().extents());
  }

  public int slots() {
    return extents().stream().mapToInt(extent -> (int) extent.size()).reduce(1, (a, b) -> a * b);
  }

  /** Its slots, as a new set. */
  public BitSet mask() {
    BitSet mask = new BitSet();
    mask.set(first, first + slots());
    return mask;
  }

  /** The slot at the other indices. */
  public int slot(List<Long> at) {
    List<Domain> extents = extents();
    int place = 0;
    for (int i = 0; i < at.size(); i++) {
      place = (int) (place * extents.get(i).size() + extents.get(i).place(at.get(i)));
    }
    return first + place;
  }

  /** How many codes each slot has. */
  public BigInteger codes() {
    return storage().isQueue() ? mailbox().codes() : BigInteger.valueOf(storage().codes());
  }

  /** The cell of one process's slot; of a queue, its head. */
  public int cell(int slot, int process) {
    List<Long> at = new ArrayList<>(Domain.tuple(extents(), slot - first));
    if (owner >= 0) {
      at.add(owner, (long) process);
    }
    return storage().cell(at);
  }

  /** The value of an expression that reads it directly, where its slot holds a code. */
  public long value(Expr read, int code) {
    if (read instanceof Expr.Head head) {
      return mailbox().head(code, head.field());
    }
    return read instanceof Expr.Length ? mailbox().length(code) : storage().value(code);
  }

  /** The values of a code, as words. */
  public Stream<String> spell(int code) {
    return storage().isQueue()
        ? mailbox().spell(code)
        : Stream.of(storage().type().spell(storage().value(code)));
  }
}
