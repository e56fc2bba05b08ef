package dev.frieze.symmetry;

import dev.frieze.automata.Automaton;
import dev.frieze.automata.Extent;
import dev.frieze.model.Action;
import dev.frieze.model.Budget;
import dev.frieze.model.Exhausted;
import dev.frieze.model.Pattern;
import dev.frieze.model.Verdict;
import dev.frieze.model.WordSystem;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Decides the symmetry claims of one system, for all sizes. */
public final class Verifier {
  /** How far a pattern that has no exact mapping is searched for a refutation. */
  private static final int SEARCHED_LENGTH = 8;

  private static final int MANY_ACTIONS = 32;

  private final WordSystem system;
  private final Structure structure;

  public Verifier(WordSystem system, Structure structure) {
    this.system = system;
    this.structure = structure;
  }

  /**
   * A shortest refutation, or nothing if the pattern is a symmetry. Else throws {@link Exhausted}.
   */
  public Optional<Refutation> refute(Pattern pattern, boolean perAction, Budget budget) {
    // Actions that each map to themselves do so together, and one by one their cost only adds up.
    boolean holdsPerAction =
        !perAction
            && system.actions().size() >= MANY_ACTIONS
            && Exhausted.orEmpty(() -> Optional.of(decide(pattern, true, budget).isEmpty()))
                .orElse(false);
    return holdsPerAction ? Optional.empty() : decide(pattern, perAction, budget);
  }

  private Optional<Refutation> decide(Pattern pattern, boolean perAction, Budget budget) {
    List<Link> links = Link.of(pattern);
    List<Shortest.Search> searches = new ArrayList<>();
    boolean exact = true;
    for (List<Link> member : Link.members(links)) {
      Optional<Mapping> mapping = Mappings.exact(member, structure, budget);
      exact &= mapping.isPresent();
      searches.addAll(
          searches(
              member.equals(links) ? Optional.empty() : Optional.of(Link.chain(member)),
              mapping.orElseGet(() -> Mappings.upTo(SEARCHED_LENGTH, member, structure, budget)),
              perAction));
    }
    Optional<Refutation> refutation =
        Shortest.of(searches, exact ? Extent.ANY_LENGTH : SEARCHED_LENGTH, budget);
    if (refutation.isPresent() || (exact && membersSuffice(links, budget))) {
      return refutation;
    }
    if (links.size() > 1
        && links.stream().allMatch(link -> refute(link.toPattern(), perAction, budget).isEmpty())) {
      return Optional.empty();
    }
    throw new Exhausted(
        Verdict.Unknown.METHOD,
        exact
            ? "'full' is joined with a pattern that does not permute all words"
            : undecided(links));
  }

  /** Whether a symmetry maps the valid words of a language to words of it. */
  public boolean preserves(Pattern symmetry, Automaton words, Budget budget) {
    for (List<Link> member : Link.members(Link.of(symmetry))) {
      Mapping mapping =
          Mappings.exact(member, structure, budget)
              .orElseThrow(() -> new Exhausted(Verdict.Unknown.METHOD, undecided(member)));
      if (!new Checks(mapping, structure, budget).preserves(words)) {
        return false;
      }
    }
    return true;
  }

  private List<Shortest.Search> searches(
      Optional<Pattern> member, Mapping mapping, boolean perAction) {
    List<Shortest.Search> searches = new ArrayList<>();
    for (Checks.Check check : Checks.Check.values()) {
      List<Optional<Action>> scopes =
          perAction && check == Checks.Check.STEPS
              ? system.actions().stream().map(Optional::of).toList()
              : List.of(Optional.empty());
      for (Optional<Action> action : scopes) {
        searches.add(
            (longest, budget) ->
                new Checks(
                        mapping,
                        action.map(one -> structure.only(one, budget)).orElse(structure),
                        budget)
                    .violations(check, new Extent(1, longest)).stream()
                        .findFirst()
                        .map(violation -> new Refutation(member, violation, action)));
      }
    }
    return searches;
  }

  /**
   * The members generate all that a chain with {@code full} stands for if each link can be undone.
   */
  private boolean membersSuffice(List<Link> links, Budget budget) {
    if (links.stream().noneMatch(link -> link.is(Pattern.Shape.FULL))) {
      return true;
    }
    Verifier onAllWords =
        new Verifier(
            system,
            Structure.withoutSteps(
                structure.letters(), Automaton.universal(structure.letters()), budget));
    return links.stream()
        .allMatch(
            link ->
                link.isBijection() || onAllWords.refute(link.toPattern(), false, budget).isEmpty());
  }

  private static String undecided(List<Link> links) {
    boolean ambiguous =
        links.stream()
            .anyMatch(
                link ->
                    link.pattern() instanceof Pattern.Stacked stacked && !stacked.unambiguous());
    return "it holds up to length "
        + SEARCHED_LENGTH
        + ", but "
        + (ambiguous
            ? "the pushdown's edges alone do not show it to be height-unambiguous"
            : "a pushdown joined with a reflection or another pushdown needs two stacks");
  }
}
