package dev.frieze.symbolic.counters;

import dev.frieze.model.process.Binder;
import dev.frieze.model.process.Expr;
import dev.frieze.model.process.Operator;
import dev.frieze.model.process.Rule;
import dev.frieze.model.process.Type;
import dev.frieze.symbolic.counters.Population.Group;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;

/** Translates a rule into one rule of the program for each way to choose its processes. */
final class Variants {
  private final Setting setting;
  private final Values values;
  private final Commands commands;
  private final Names names = new Names();

  /**
   * A rule of the program.
   *
   * @param tracked whether its process is the one that is watched for fairness
   */
  record Variant(Rule rule, boolean tracked) {}

  private record Choice(Expr guard, Path path, List<String> words) {}

  Variants(Setting setting, Values values) {
    this.setting = setting;
    this.values = values;
    this.commands = new Commands(setting, values);
  }

  /**
   * @param starting whether the rule is taken only while all processes are in initial states
   * @param watched the holder of the process whose moves are to be told from the others'
   */
  List<Variant> of(Rule rule, boolean starting, Optional<Holder> watched) {
    List<Choice> choices = List.of(new Choice(Forms.TRUE, Path.START, List.of(rule.name())));
    for (Binder binder : rule.binders()) {
      choices = choices.stream().flatMap(choice -> extended(choice, binder)).toList();
    }
    List<Variant> variants = new ArrayList<>();
    for (Choice choice : choices) {
      setting.budget().check();
      Expr guard = Forms.and(choice.guard, values.of(rule.guard(), choice.path));
      if (!Forms.is(guard, 0) && (!starting || isInitial(choice.path))) {
        Expr own =
            watched
                .map(holder -> choice.path.names(holder, choice.path.members().get(0)))
                .orElse(Forms.TRUE);
        Tree<Path> body =
            commands
                .run(rule.body(), assuming(guard, choice.path))
                .then(path -> Settling.of(path, setting));
        variant(rule, choice, Forms.and(own, guard), body)
            .ifPresent(r -> variants.add(new Variant(r, true)));
        variant(rule, choice, Forms.and(Forms.not(own), guard), body)
            .ifPresent(r -> variants.add(new Variant(r, false)));
      }
    }
    return variants;
  }

  /** A token that the guard finds empty has no process to give back. */
  private Path assuming(Expr guard, Path path) {
    if (guard instanceof Expr.Binary both && both.operator() == Operator.AND) {
      return assuming(both.right(), assuming(both.left(), path));
    }
    for (Crowd crowd : setting.crowds()) {
      for (Holder holder : crowd.labelledHolders()) {
        if (holder.queue() < 0 && holder.optional() && guard.equals(path.isEmpty(crowd, holder))) {
          return path.knowing(holder, Crowd.NOBODY, true);
        }
      }
    }
    return path;
  }

  private static boolean isInitial(Path path) {
    return path.members().stream().allMatch(m -> m.crowd().states().isInitial(m.stored()));
  }

  private Stream<Choice> extended(Choice choice, Binder binder) {
    Optional<Crowd> crowd = setting.crowd(binder.type());
    if (crowd.isEmpty()) {
      return Stream.of(new Choice(choice.guard, values.freeing(binder, choice.path), choice.words))
          .filter(any -> setting.source().domain(binder.type()).size() > 0);
    }
    return Population.candidates(crowd.get(), binder.type(), choice.path).stream()
        .map(group -> with(choice, binder, group));
  }

  private static Choice with(Choice choice, Binder binder, Group group) {
    return new Choice(
        Forms.and(choice.guard, group.present()),
        group.one().binding(binder),
        Stream.concat(choice.words.stream(), Stream.of(group.name())).toList());
  }

  /** A body that begins by being blocked gives that condition to the guard. */
  private Optional<Rule> variant(Rule rule, Choice choice, Expr guard, Tree<Path> body) {
    Tree<Path> blocked = Tree.blocked();
    if (Forms.is(guard, 0) || (body.equals(blocked) && !Forms.canFail(guard))) {
      return Optional.empty();
    }
    if (body instanceof Tree.Fork<Path> fork && fork.then().equals(blocked)) {
      return variant(rule, choice, Forms.and(guard, Forms.not(fork.condition())), fork.otherwise());
    }
    if (body instanceof Tree.Fork<Path> fork && fork.otherwise().equals(blocked)) {
      return variant(rule, choice, Forms.and(guard, fork.condition()), fork.then());
    }
    Vocabulary vocabulary = setting.vocabulary();
    return Optional.of(
        new Rule(
            names.fresh(choice.words),
            vocabulary.process(),
            new Binder(
                "self", new Type.Id(vocabulary.process()), rule.self().slot(), Forms.NOWHERE),
            rule.parameters().stream()
                .filter(
                    binder ->
                        setting.crowd(binder.type()).isEmpty()
                            && values.free(binder) instanceof Expr.Bound)
                .map(vocabulary::binder)
                .toList(),
            guard,
            OptionalInt.empty(),
            body.statements(vocabulary::blocking),
            false,
            rule.range()));
  }
}
