package dev.frieze.symbolic.counters;

import dev.frieze.model.process.Binder;
import dev.frieze.model.process.Expr;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What the translator knows on one way through a rule. Immutable.
 *
 * @param bound by slot
 * @param known what some holders say
 * @param unwritten those of them whose cells in the program are out of date
 * @param shuffled the labelled holders that were changed; until the rule ends, a label then tells
 *     processes apart, but need not be that of the first holder
 */
record Path(
    List<Member> members,
    Map<Integer, Binding> bound,
    Map<Holder, Integer> known,
    Set<Holder> unwritten,
    Set<Holder> shuffled) {
  static final Path START = new Path(List.of(), Map.of(), Map.of(), Set.of(), Set.of());

  /** A path, and a process on it. */
  record At(Path path, Binding process) {
    Path binding(Binder binder) {
      return path.binding(binder, process);
    }
  }

  Path binding(Binder binder, Binding binding) {
    Map<Integer, Binding> more = new HashMap<>(bound);
    more.put(binder.slot(), binding);
    return new Path(members, more, known, unwritten, shuffled);
  }

  At meeting(Member member) {
    List<Member> more = new ArrayList<>(members);
    more.add(member);
    return new At(
        new Path(more, bound, known, unwritten, shuffled), new Binding.Known(members.size()));
  }

  Path with(int number, Member member) {
    List<Member> changed = new ArrayList<>(members);
    changed.set(number, member);
    return new Path(changed, bound, known, unwritten, shuffled);
  }

  /** With what a holder says, whether or not its cell says so too. */
  Path knowing(Holder holder, int who, boolean written) {
    Map<Holder, Integer> more = new HashMap<>(known);
    more.put(holder, who);
    return new Path(members, bound, more, written ? unwritten : plus(unwritten, holder), shuffled);
  }

  Path shuffling(Crowd crowd, Holder holder) {
    return crowd.isLabelled(holder)
        ? new Path(members, bound, known, unwritten, plus(shuffled, holder))
        : this;
  }

  /** After the places of a queue have moved up by one. */
  Path shifting(List<Holder> queue) {
    Map<Holder, Integer> moved = new HashMap<>(known);
    Set<Holder> stale = new HashSet<>(unwritten);
    queue.forEach(moved::remove);
    queue.forEach(stale::remove);
    for (int place = 1; place < queue.size(); place++) {
      Integer who = known.get(queue.get(place));
      if (who != null) {
        moved.put(queue.get(place - 1), who);
        stale.add(queue.get(place - 1));
      }
    }
    return new Path(members, bound, moved, stale, shuffled);
  }

  Stream<Member> members(Crowd crowd) {
    return members.stream().filter(member -> member.crowd().equals(crowd));
  }

  /** A name for one more process without a label. */
  int nextMoving(Crowd crowd) {
    return crowd.moving((int) members(crowd).filter(m -> crowd.isMoving(m.who())).count());
  }

  /** How many of a counter's processes are members. */
  int taken(Crowd crowd, int state) {
    return (int) members(crowd).filter(m -> m.counted() && m.stored() == state).count();
  }

  Expr who(Crowd crowd, Holder holder) {
    Integer who = known.get(holder);
    if (who == null && holder.number() == 0 && !holder.optional()) {
      return crowd.who(crowd.own(0));
    }
    return who == null ? holder.who() : crowd.who(who);
  }

  Expr isEmpty(Crowd crowd, Holder holder) {
    return holder.optional()
        ? Forms.equal(who(crowd, holder), crowd.who(Crowd.NOBODY))
        : Forms.FALSE;
  }

  /** Whether a holder names a member. */
  Expr names(Holder holder, Member member) {
    Crowd crowd = member.crowd();
    if (member.through().isPresent()) {
      return same(crowd, member.through().get(), holder);
    }
    boolean possible =
        crowd.isMoving(member.who())
            ? member.queues().contains(holder.queue())
            : !shuffled.isEmpty()
                || !crowd.isLabelled(holder)
                || crowd.own(holder.number()) >= member.who();
    return possible || known.containsKey(holder)
        ? Forms.equal(who(crowd, holder), crowd.who(member.who()))
        : Forms.FALSE;
  }

  /** Whether a holder names a process that is no member. */
  Expr namesStranger(Crowd crowd, Holder holder) {
    return Forms.all(
        Stream.concat(Stream.of(isEmpty(crowd, holder)), members(crowd).map(m -> names(holder, m)))
            .map(Forms::not)
            .toList());
  }

  /** Whether another holder names the same process as one that names a stranger. */
  Expr same(Crowd crowd, Holder holder, Holder other) {
    if (holder.equals(other)) {
      return Forms.TRUE;
    }
    return known.containsKey(other) || !(crowd.isLabelled(holder) || crowd.isLabelled(other))
        ? Forms.FALSE
        : Forms.equal(who(crowd, holder), who(crowd, other));
  }

  private static Set<Holder> plus(Set<Holder> holders, Holder holder) {
    Set<Holder> more = new HashSet<>(holders);
    more.add(holder);
    return more;
  }
}
