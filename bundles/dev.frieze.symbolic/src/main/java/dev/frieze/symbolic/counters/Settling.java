package dev.frieze.symbolic.counters;

import dev.frieze.model.process.Expr;
import dev.frieze.model.process.Operator;
import dev.frieze.model.process.Statement;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;

/**
 * The end of a rule: its members go back into counters, or into the holders that name them, and
 * each label becomes that of the first holder again. So one orbit has one state of the program.
 */
final class Settling {
  private final Crowd crowd;
  private final Path path;
  private final Vocabulary vocabulary;
  private final int[] gains;
  private final List<Statement> statements = new ArrayList<>();
  private final Set<Holder> stale = new HashSet<>();

  private Settling(Crowd crowd, Path path, Vocabulary vocabulary) {
    this.crowd = crowd;
    this.path = path;
    this.vocabulary = vocabulary;
    gains = new int[crowd.states().size()];
  }

  static Tree<Path> of(Path path, Setting setting) {
    if (path.members().stream().anyMatch(member -> stateOf(member) instanceof Tree.Stop)) {
      return Tree.failed();
    }
    return Tree.after(
        setting.crowds().stream()
            .flatMap(crowd -> new Settling(crowd, path, setting.vocabulary()).settle().stream())
            .toList(),
        Tree.of(path));
  }

  /** No run goes a way that ends outside the local states, so such a way asserts false. */
  static Tree<Integer> stateOf(Member member) {
    OptionalInt state = member.crowd().states().numberOf(member.codes());
    return state.isPresent() ? Tree.of(state.getAsInt()) : Tree.failed();
  }

  /** Takes a family's members out of its counters. */
  static List<Statement> withdraw(Crowd crowd, Path path) {
    return path.members(crowd)
        .filter(Member::counted)
        .map(m -> Population.add(crowd, m.stored(), -1))
        .toList();
  }

  /** The path after that. */
  static Path withdrawn(Crowd crowd, Path path) {
    Path after = path;
    for (int i = 0; i < path.members().size(); i++) {
      Member member = path.members().get(i);
      after = member.crowd().equals(crowd) ? after.with(i, member.uncounted()) : after;
    }
    return after;
  }

  private List<Statement> settle() {
    path.members(crowd).forEach(this::settle);
    relabel();
    // Losses go first, so that no counter is ever out of its range.
    List<Statement> all = new ArrayList<>();
    for (int state = 0; state < gains.length; state++) {
      if (gains[state] != 0) {
        all.add(gains[state] < 0 ? 0 : all.size(), Population.add(crowd, state, gains[state]));
      }
    }
    all.addAll(statements);
    return all;
  }

  private void settle(Member member) {
    int state = crowd.states().numberOf(member.codes()).orElseThrow();
    gains[member.stored()] -= member.counted() ? 1 : 0;
    List<Expr> named = new ArrayList<>();
    List<Expr> queued = new ArrayList<>();
    for (Holder holder : crowd.holders()) {
      Expr names = path.names(holder, member);
      if (Forms.is(names, 0)) {
        continue;
      }
      named.add(names);
      queued.add(Forms.one(crowd.isLabelled(holder) ? Forms.FALSE : names));
      if (state != member.stored()
          || path.unwritten().contains(holder)
          || member.queues().contains(holder.queue())) {
        statements.addAll(
            Forms.when(names, List.of(Forms.assign(holder.state(), crowd.state(state)))));
      }
      if (crowd.isMoving(member.who())) {
        stale.add(holder);
      }
    }
    Expr loose = Forms.not(Forms.any(named));
    if (Forms.is(loose, 1)) {
      gains[state]++;
    } else {
      statements.addAll(Forms.when(loose, List.of(Population.add(crowd, state, 1))));
    }
    Expr twice = Forms.binary(Operator.GREATER, Forms.sum(queued), Forms.number(1));
    if (!member.queues().isEmpty() && !Forms.is(twice, 0)) {
      statements.addAll(Forms.when(twice, List.of(Forms.assign(vocabulary.doubled(), Forms.TRUE))));
    }
  }

  /** From the last holder to the first, since each looks at the old labels of those before it. */
  private void relabel() {
    int unchanged =
        crowd.holders().stream()
            .filter(path.shuffled()::contains)
            .mapToInt(Holder::number)
            .min()
            .orElse(Integer.MAX_VALUE);
    for (int number = crowd.holders().size() - 1; number >= 0; number--) {
      Holder holder = crowd.holders().get(number);
      if (number >= unchanged || stale.contains(holder) || path.unwritten().contains(holder)) {
        statements.add(Forms.assign(holder.who(), label(holder)));
      }
      if (Forms.is(path.isEmpty(crowd, holder), 1)) {
        statements.add(Forms.assign(holder.state(), crowd.state(0)));
      }
    }
  }

  private Expr label(Holder holder) {
    Expr label = crowd.who(crowd.own(holder.number()));
    for (int first = Math.min(holder.number(), crowd.labelledHolders().size()) - 1;
        first >= 0;
        first--) {
      Expr same = Forms.equal(path.who(crowd, holder), path.who(crowd, crowd.holders().get(first)));
      label = Forms.choose(same, crowd.who(crowd.own(first)), label, crowd.whoType());
    }
    return Forms.choose(
        path.isEmpty(crowd, holder), crowd.who(Crowd.NOBODY), label, crowd.whoType());
  }
}
