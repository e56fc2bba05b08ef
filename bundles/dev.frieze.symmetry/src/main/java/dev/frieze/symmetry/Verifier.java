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
import java.util.function.Function;

/** Decides the symmetry claims of one system, for all sizes. */
public final class Verifier {
  /** How far a pattern that has no exact mapping is searched for a refutation. */
  private static final int SEARCHED_LENGTH = 8;

  /** What that search may take where the exact mapping can follow it. */
  private static final long SHORT_WORDS_BYTES = 2L << 20;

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
    List<Link> links = Link.of(pattern);
    // A chain of written patterns can be as large as their product, so it is the last resort.
    boolean product = links.size() > 1 && !links.stream().allMatch(Link::isBijection);
    if (product && links.stream().allMatch(link -> isSymmetry(link, perAction, budget))) {
      return Optional.empty();
    }
    if (!Link.members(links).stream().allMatch(Mappings::isExact)) {
      return Optional.of(
          onShortWords(links, perAction, budget).orElseThrow(() -> undecided(links)));
    }
    Optional<Refutation> refutation =
        product && links.stream().anyMatch(Link::isStacked)
            ? Exhausted.orEmpty(
                () -> onShortWords(links, perAction, budget.withMemory(SHORT_WORDS_BYTES)))
            : Optional.empty();
    return refutation.or(() -> onAllWords(links, perAction, budget));
  }

  /** Whether a symmetry maps the valid words of a language to words of it. */
  public boolean preserves(Pattern symmetry, Automaton words, Budget budget) {
    for (List<Link> member : Link.members(Link.of(symmetry))) {
      if (!Mappings.isExact(member)) {
        throw undecided(member);
      }
      if (!new Checks(Mappings.exact(member, structure, budget), structure, budget)
          .preserves(words)) {
        return false;
      }
    }
    return true;
  }

  private boolean isSymmetry(Link link, boolean perAction, Budget budget) {
    return Exhausted.aside(() -> Optional.of(refute(link.toPattern(), perAction, budget).isEmpty()))
        .orElse(false);
  }

  private Optional<Refutation> onAllWords(List<Link> links, boolean perAction, Budget budget) {
    Optional<Refutation> refutation;
    try {
      refutation = exactly(links, perAction, budget);
    } catch (Exhausted exhausted) {
      // Actions that each map to themselves do so together, and one by one they take less memory.
      if (perAction || system.actions().size() < 2 || exactly(links, true, budget).isPresent()) {
        throw exhausted;
      }
      refutation = Optional.empty();
    }
    if (refutation.isEmpty() && !membersSuffice(links, budget)) {
      throw new Exhausted(
          Verdict.Unknown.METHOD,
          "'full' is joined with a pattern that does not permute all words");
    }
    return refutation;
  }

  private Optional<Refutation> exactly(List<Link> links, boolean perAction, Budget budget) {
    return Shortest.of(
        searches(links, member -> Mappings.exact(member, structure, budget), perAction),
        Extent.ANY_LENGTH,
        budget);
  }

  /** Length by length, since an unrolled stack grows exponentially. */
  private Optional<Refutation> onShortWords(List<Link> links, boolean perAction, Budget budget) {
    Optional<Refutation> refutation = Optional.empty();
    for (int length = 0; length <= SEARCHED_LENGTH && refutation.isEmpty(); length++) {
      int longest = length;
      refutation =
          Shortest.of(
              searches(
                  links, member -> Mappings.upTo(longest, member, structure, budget), perAction),
              longest,
              budget);
    }
    return refutation;
  }

  private List<Shortest.Search> searches(
      List<Link> links, Function<List<Link>, Mapping> mapping, boolean perAction) {
    List<Shortest.Search> searches = new ArrayList<>();
    for (List<Link> member : Link.members(links)) {
      Optional<Pattern> named =
          member.equals(links) ? Optional.empty() : Optional.of(Link.chain(member));
      searches.addAll(searches(named, mapping.apply(member), perAction));
    }
    return searches;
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
    Verifier unrestricted =
        new Verifier(
            system,
            Structure.withoutSteps(structure.letters(), Automaton.universal(structure.letters())));
    return links.stream()
        .allMatch(
            link ->
                link.isBijection()
                    || unrestricted.refute(link.toPattern(), false, budget).isEmpty());
  }

  private static Exhausted undecided(List<Link> links) {
    boolean ambiguous =
        links.stream()
            .anyMatch(
                link ->
                    link.pattern() instanceof Pattern.Stacked stacked && !stacked.unambiguous());
    return new Exhausted(
        Verdict.Unknown.METHOD,
        "it holds up to length "
            + SEARCHED_LENGTH
            + ", but "
            + (ambiguous
                ? "the pushdown's edges alone do not show it to be height-unambiguous"
                : "a pushdown joined with a reflection or another pushdown needs two stacks"));
  }
}
