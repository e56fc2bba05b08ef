package dev.frieze.symbolic.local;

import dev.frieze.model.SourceRange;
import dev.frieze.model.process.Channel;
import dev.frieze.model.process.Expr;
import dev.frieze.model.process.Family;
import dev.frieze.model.process.Instance;
import dev.frieze.model.process.State;
import dev.frieze.model.process.Storage;
import dev.frieze.model.process.Type;
import dev.frieze.model.process.Variable;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** The slots of the local state of one family's members. */
public final class Locals {
  private final Instance instance;
  private final Family family;
  private final List<Local> all = new ArrayList<>();
  private final List<Local> bySlot = new ArrayList<>();
  private final IdentityHashMap<Storage, Local> byStorage = new IdentityHashMap<>();
  private final int[] cells;

  public Locals(Instance instance, Family family) {
    this.instance = instance;
    this.family = family;
    for (Variable variable : instance.system().variables()) {
      add(List.of(instance.storage(variable)), variable.range());
    }
    for (Channel channel : instance.system().channels()) {
      add(instance.storages(channel), channel.range());
    }
    cells = IntStream.range(0, slots()).map(slot -> at(slot).cell(slot, 0)).toArray();
  }

  public Instance instance() {
    return instance;
  }

  public Family family() {
    return family;
  }

  public List<Local> all() {
    return all;
  }

  public int slots() {
    return bySlot.size();
  }

  public Local at(int slot) {
    return bySlot.get(slot);
  }

  public Optional<Local> of(Storage storage) {
    return Optional.ofNullable(byStorage.get(storage));
  }

  /** The local that an expression reads directly, if it does. */
  public Optional<Local> readBy(Expr expression) {
    if (expression instanceof Expr.Read read) {
      return of(instance.storage(read.variable()));
    }
    if (expression instanceof Expr.Head head) {
      return of(head.channel());
    }
    return expression instanceof Expr.Length length ? of(length.channel()) : Optional.empty();
  }

  public Optional<Local> of(Channel channel) {
    return of(instance.storages(channel).get(0));
  }

  /** Whether a type's values are members of this family, which is not single. */
  public boolean isMember(Type type) {
    return type.present() instanceof Type.Id id
        && !family.single()
        && id.family().name().equals(family.name());
  }

  /** How many local states the types allow. */
  public BigInteger declared() {
    return bySlot.stream().map(Local::codes).reduce(BigInteger.ONE, BigInteger::multiply);
  }

  /** The codes of one process's slots. */
  public List<Integer> read(State state, int process) {
    Integer[] codes = new Integer[cells.length];
    for (int slot = 0; slot < codes.length; slot++) {
      int cell = cell(slot, process);
      codes[slot] =
          at(slot).storage().isQueue() ? at(slot).mailbox().read(state, cell) : state.code(cell);
    }
    return Arrays.asList(codes);
  }

  public int cell(int slot, int process) {
    Local local = at(slot);
    return cells[slot] + (local.owner() < 0 ? 0 : process * local.storage().stride(local.owner()));
  }

  /** The codes that one process's slot may start with. */
  public List<Integer> initial(int slot, int process) {
    return instance.initialCodes(cell(slot, process)).boxed().toList();
  }

  private void add(List<Storage> fields, SourceRange range) {
    Storage storage = fields.get(0);
    int owner = storage.indices().indexOf(new Type.Id(family));
    if (family.single() ? storage.owner().equals(Optional.of(family)) : owner >= 0) {
      Local local = new Local(fields, family.single() ? -1 : owner, slots(), range);
      all.add(local);
      bySlot.addAll(Collections.nCopies(local.slots(), local));
      fields.forEach(field -> byStorage.put(field, local));
    }
  }
}
