package dev.frieze.symbolic.counters;

import dev.frieze.model.process.Expr;
import dev.frieze.model.process.Operator;
import dev.frieze.model.process.Statement;
import dev.frieze.model.process.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The processes of a family as a path sees them, and the moving of their ids. */
final class Population {
  private Population() {}

  /**
   * Processes that behave alike.
   *
   * @param size how many there are, given that there are any
   * @param one a path on which one of them is known
   */
  record Group(Expr present, Optional<Expr> size, Path.At one, String name) {}

  /** The values of a binder that the path knows already. */
  static List<Group> known(Crowd crowd, Type type, Path path) {
    List<Group> groups = new ArrayList<>();
    if (type instanceof Type.Maybe) {
      groups.add(single(Forms.TRUE, new Path.At(path, new Binding.Nobody()), "none"));
    }
    for (int member = 0; member < path.members().size(); member++) {
      if (path.members().get(member).crowd().equals(crowd)) {
        groups.add(single(Forms.TRUE, new Path.At(path, new Binding.Known(member)), "same"));
      }
    }
    return groups;
  }

  /** The processes that are left in a counter. */
  static Group counted(Crowd crowd, int state, Path path) {
    int taken = path.taken(crowd, state);
    Expr counter = crowd.counter(state);
    return new Group(
        Forms.binary(
            taken == 0 ? Operator.UNEQUAL : Operator.GREATER, counter, Forms.number(taken)),
        Optional.of(Forms.plus(counter, -taken)),
        path.meeting(Member.counted(crowd, state, path.nextMoving(crowd))),
        crowd.name(state));
  }

  /** The stranger that a holder names, if the condition holds and it is in some local state. */
  static Group held(Crowd crowd, Holder holder, Expr condition, int state, Path path) {
    return single(
        Forms.and(condition, crowd.isIn(holder, state)),
        path.meeting(Member.through(crowd, state, holder)),
        crowd.name(state));
  }

  /** Every value of a quantifier's binder, in exactly one group. */
  static List<Group> all(Crowd crowd, Type type, Path path) {
    List<Group> groups = knownOrCounted(crowd, type, path);
    for (Holder holder : crowd.holders()) {
      List<Holder> earlier = crowd.labelledHolders();
      Expr first =
          Forms.and(
              path.namesStranger(crowd, holder),
              isAlone(
                  crowd,
                  holder,
                  earlier.subList(0, Math.min(earlier.size(), holder.number())),
                  path));
      for (int state = 0; state < crowd.states().size() && !Forms.is(first, 0); state++) {
        groups.add(held(crowd, holder, first, state, path));
      }
    }
    return groups;
  }

  /** The same for a binder of a rule, before anything has moved. These processes may then move. */
  static List<Group> candidates(Crowd crowd, Type type, Path path) {
    List<Group> groups = knownOrCounted(crowd, type, path);
    for (Holder holder : crowd.holders()) {
      int who = crowd.own(holder.number());
      Expr first = Forms.equal(path.who(crowd, holder), crowd.who(who));
      for (int state = 0;
          state < crowd.states().size() && !path.known().containsKey(holder);
          state++) {
        groups.add(
            single(
                Forms.and(first, crowd.isIn(holder, state)),
                met(crowd, holder, who, state, path),
                crowd.name(state) + "_" + holder.who().variable().name().replaceAll("_who$", "")));
      }
    }
    return groups;
  }

  /** Splits on whom a holder names. */
  static Tree<Binding> namedBy(Crowd crowd, Holder holder, Path path) {
    Type optional = new Type.Maybe(new Type.Id(crowd.family()));
    List<Binding> cases =
        known(crowd, optional, path).stream().map(group -> group.one.process()).toList();
    return Tree.among(
        cases,
        process ->
            process instanceof Binding.Known known
                ? path.names(holder, path.members().get(known.member()))
                : path.isEmpty(crowd, holder),
        Tree.of(new Binding.Held(crowd, holder)));
  }

  /** Makes a stranger a member, by splitting on its label and its local state. */
  static Tree<Path.At> meet(Binding process, Path path) {
    if (!(process instanceof Binding.Held held)) {
      return Tree.of(new Path.At(path, process));
    }
    Crowd crowd = held.crowd();
    Holder holder = held.holder();
    List<Integer> labels =
        crowd.holders().stream()
            .filter(other -> crowd.isLabelled(other) || other.equals(holder))
            .filter(other -> !path.shuffled().isEmpty() || other.number() <= holder.number())
            .map(other -> crowd.own(other.number()))
            .filter(who -> path.members(crowd).noneMatch(member -> member.who() == who))
            .toList();
    if (labels.isEmpty()) {
      return Tree.failed();
    }
    return Tree.among(labels, who -> Forms.equal(holder.who(), crowd.who(who)))
        .then(who -> crowd.stateOf(holder).map(state -> met(crowd, holder, who, state, path)));
  }

  /** Before a holder is overwritten: a stranger that no other names goes back to its counter. */
  static List<Statement> release(Crowd crowd, Holder holder, Path path) {
    List<Holder> others = crowd.holders().stream().filter(other -> !other.equals(holder)).toList();
    return Forms.when(
        Forms.and(path.namesStranger(crowd, holder), isAlone(crowd, holder, others, path)),
        crowd
            .stateOf(holder)
            .then(state -> Tree.after(List.of(add(crowd, state, 1)), Tree.of(state)))
            .statements(Population::never));
  }

  static Statement add(Crowd crowd, int state, int amount) {
    return Forms.assign(crowd.counter(state), Forms.plus(crowd.counter(state), amount));
  }

  /** What a holder says that names a member, or nobody. */
  static int who(Binding process, Path path) {
    return process instanceof Binding.Known known
        ? path.members().get(known.member()).who()
        : Crowd.NOBODY;
  }

  private static List<Group> knownOrCounted(Crowd crowd, Type type, Path path) {
    List<Group> groups = known(crowd, type, path);
    for (int state = 0; state < crowd.states().size(); state++) {
      groups.add(counted(crowd, state, path));
    }
    return groups;
  }

  private static Path.At met(Crowd crowd, Holder holder, int label, int state, Path path) {
    int who = label == Crowd.ALONE ? path.nextMoving(crowd) : label;
    return path.knowing(holder, who, who == label).meeting(Member.named(crowd, state, who));
  }

  private static Expr isAlone(Crowd crowd, Holder holder, List<Holder> others, Path path) {
    return Forms.all(others.stream().map(o -> Forms.not(path.same(crowd, holder, o))).toList());
  }

  private static Group single(Expr present, Path.At one, String name) {
    return new Group(present, Optional.empty(), one, name);
  }

  private static Statement never() {
    throw new IllegalStateException("nothing blocks here");
  }
}
