package dev.frieze.analysis;

import dev.frieze.analysis.search.GroupChoice;
import dev.frieze.analysis.search.GroupNames;
import dev.frieze.analysis.search.Observed;
import dev.frieze.channels.Channels;
import dev.frieze.channels.Fragment;
import dev.frieze.channels.Fragments;
import dev.frieze.channels.Tag;
import dev.frieze.model.Budget;
import dev.frieze.model.Claim;
import dev.frieze.model.ExploreOptions;
import dev.frieze.model.SourceRange;
import dev.frieze.model.Verdict;
import dev.frieze.model.process.ChannelDiagram;
import dev.frieze.model.process.Expr;
import dev.frieze.model.process.Family;
import dev.frieze.model.process.Instance;
import dev.frieze.model.process.Points;
import dev.frieze.model.process.ProcessSystem;
import dev.frieze.model.process.Rule;
import dev.frieze.model.process.StateInvariant;
import dev.frieze.model.process.TemporalProperty;
import dev.frieze.symmetry.groups.PermutationGroup;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The symmetries that the text of an instance shows, as a whole and part by part. No state is
 * built. For one thread at a time; the budget limits all of its calls.
 */
public final class Annotations {
  private final Instance instance;
  private final ProcessSystem system;
  private final Fragments fragments;
  private final GroupNames names;
  private final Budget budget;
  private @Nullable Channels channels;

  public Annotations(Instance instance, Budget budget) {
    this.instance = instance;
    this.budget = budget;
    system = instance.system();
    fragments = new Fragments(new Points(instance), budget);
    names = new GroupNames(fragments.points(), budget);
  }

  /** The channel diagram's group, the {@link #parts}, and the group of the whole model. */
  public List<Result> all() {
    return Stream.of(List.of(ofDiagram()), parts(), List.of(ofModel()))
        .flatMap(List::stream)
        .toList();
  }

  /** Throws {@link dev.frieze.model.Exhausted} if the budget ends. */
  public ChannelDiagram diagram() {
    return channels().diagram();
  }

  /** Unless it is unknown, its evidence is a {@link NamedGroup}. */
  public Result ofDiagram() {
    Claim claim = new Claim.Implicit(Claim.Kind.SYMMETRY, "channel diagram", system.range());
    return attempt(
        claim,
        () -> {
          List<ChannelDiagram.Node> nodes = diagram().nodes();
          long queues = nodes.stream().filter(ChannelDiagram.Node::isQueue).count();
          long processes = nodes.size() - queues;
          PermutationGroup moves = channels().onProcesses();
          NamedGroup group = new NamedGroup(names.of(moves), channels().order());
          return result(
              claim,
              "the channel diagram"
                  + instance.where()
                  + " has "
                  + (processes == 1 ? "1 process" : Prose.number(processes) + " processes")
                  + " and "
                  + (queues == 0 ? "no queues" : Prose.count(queues, "queue")),
              List.of(
                  "Its group: "
                      + Prose.group(group.name(), moves.order())
                      + (moves.order().equals(group.order())
                          ? "."
                          : "; "
                              + Prose.group("with the queues that move alone", group.order())
                              + ".")),
              group);
        });
  }

  /**
   * Each rule, the initial states if they are split, and each invariant. Unless it is unknown, the
   * evidence of each is its {@link Partitions}.
   */
  public List<Result> parts() {
    List<Result> parts = new ArrayList<>();
    for (Rule rule : system.rules()) {
      parts.add(
          part(
              rule.fullName(),
              rule.range(),
              Optional.of(rule.family()),
              () -> fragments.steps(rule)));
    }
    Result initial =
        part("the initial state", system.range(), Optional.empty(), fragments::initial);
    if (!(initial.evidence() instanceof Partitions cells && cells.split().isEmpty())) {
      parts.add(initial);
    }
    for (StateInvariant invariant : system.claims(StateInvariant.class)) {
      parts.add(
          part(
              invariant.name(),
              invariant.range(),
              Optional.empty(),
              () -> fragments.value(invariant.condition())));
    }
    return parts;
  }

  private Result ofModel() {
    Claim claim = new Claim.Implicit(Claim.Kind.SYMMETRY, "group", system.range());
    return attempt(
        claim,
        () -> {
          List<Expr> observed =
              Observed.of(
                  instance,
                  system.claims(StateInvariant.class),
                  system.claims(TemporalProperty.class));
          GroupChoice group =
              GroupChoice.of(fragments, observed, false, ExploreOptions.Reduction.GROUP, budget);
          List<String> details = new ArrayList<>();
          PermutationGroup ofRules = fragments.processGroup(fragments.steps());
          if (!ofRules.order().equals(group.order())) {
            details.add("Valid for the rules together: " + describe(ofRules) + ".");
          }
          group.notes().forEach(note -> details.add(note.text()));
          return result(
              claim,
              "the group for --reduction group is " + Prose.group(group.name(), group.order()),
              details,
              new NamedGroup(group.name(), group.order()));
        });
  }

  private Result part(
      String name, SourceRange range, Optional<Family> owner, Supplier<Fragment> fragment) {
    Claim claim = new Claim.Implicit(Claim.Kind.ANNOTATION, name, range);
    return attempt(
        claim,
        () -> {
          Tag tag = Tag.of(fragment.get(), fragments);
          Partitions partitions = new Partitions(tag.partitions(), owner, tag.splitters());
          return result(
              claim,
              name + " " + partitions.predicate(),
              tag.valid().generators().others().isEmpty()
                  ? List.of()
                  : List.of("It keeps more than its cells: " + describe(tag.valid()) + "."),
              partitions);
        });
  }

  private String describe(PermutationGroup group) {
    return Prose.group(names.of(group), group.order());
  }

  private Channels channels() {
    if (channels == null) {
      channels = new Channels(fragments);
    }
    return channels;
  }

  private static Result attempt(Claim claim, Supplier<Result> work) {
    return Attempt.orElse(work, cause -> Result.unknown(claim, cause));
  }

  private static Result result(
      Claim claim, String headline, List<String> details, Evidence evidence) {
    return new Result(claim, Verdict.HOLDS, Result.Scope.INSTANCE, headline, details, evidence);
  }
}
