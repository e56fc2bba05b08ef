package dev.frieze.symmetry.processes;

import static java.util.Objects.requireNonNull;

import dev.frieze.automata.Word;
import dev.frieze.model.Alphabet;
import dev.frieze.model.Exhausted;
import dev.frieze.model.Pattern;
import dev.frieze.model.Permutation;
import dev.frieze.model.Verdict;
import dev.frieze.model.process.Family;
import dev.frieze.model.process.Points;
import dev.frieze.model.process.ProcessSymmetry;
import dev.frieze.model.process.ProcessSystem;
import dev.frieze.model.process.Type;
import dev.frieze.symmetry.Library;
import dev.frieze.symmetry.Link;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a pattern does to the members of families and the literals of enumerations. */
public final class Renamings {
  private static final int EXCHANGED = 12;

  private Renamings() {}

  /**
   * Permutations that generate all that a claim stands for on an instance. There are none if it
   * takes a literal out of its enumeration, or two to one.
   */
  public static Optional<List<Permutation>> of(ProcessSymmetry claim, Points points) {
    return misfit(claim.pattern(), points).isPresent()
        ? Optional.empty()
        : Optional.of(
            Link.members(Link.of(claim.pattern())).stream()
                .map(member -> of(member, claim.families(), points))
                .toList());
  }

  /** An enumeration whose literals a pattern does not permute. */
  public static Optional<Type.Enumeration> misfit(Pattern pattern, Points points) {
    UnaryOperator<String> rename = literals(Link.of(pattern), points.instance().system());
    return enumerations(points)
        .filter(
            sort ->
                !sort.literals().stream()
                    .map(rename)
                    .collect(Collectors.toSet())
                    .containsAll(sort.literals()))
        .findFirst();
  }

  /** The permutation of links without {@code full}, which have no {@link #misfit}. */
  public static Permutation of(List<Link> links, List<Family> families, Points points) {
    int[] images = Permutation.identity(points.count()).images();
    for (Family family : families) {
      Word sources = Library.sources(links, points.instance().size(family));
      int first = points.first(family);
      for (int index = 0; index < sources.length(); index++) {
        images[first + sources.at(index)] = first + index;
      }
    }
    UnaryOperator<String> rename = literals(links, points.instance().system());
    for (Type.Enumeration sort : enumerations(points).toList()) {
      int first = points.first(sort);
      for (int value = 0; value < sort.literals().size(); value++) {
        String image = rename.apply(sort.spell(value));
        images[first + value] =
            first + (image.equals(sort.spell(value)) ? value : sort.literals().indexOf(image));
      }
    }
    return new Permutation(images);
  }

  /** What the renamings among some links make of each literal. */
  public static UnaryOperator<String> literals(List<Link> links, ProcessSystem system) {
    List<Link> renamings =
        links.stream().filter(link -> link.pattern() instanceof Pattern.Renaming).toList();
    if (renamings.isEmpty()) {
      return UnaryOperator.identity();
    }
    if (renamings.stream().anyMatch(link -> link.fixed() > 0)) {
      throw new Exhausted(
          Verdict.Unknown.METHOD,
          "literals are renamed in the whole state, so a rename cannot be 'fixing' processes");
    }
    Alphabet all = system.literals();
    Word images = Library.apply(Link.chain(renamings), Word.tabulate(all.size(), letter -> letter));
    Map<String, String> renamed = new HashMap<>();
    for (int letter = 0; letter < all.size(); letter++) {
      renamed.put(all.name(letter), all.name(images.at(letter)));
    }
    return literal -> requireNonNull(renamed.get(literal));
  }

  /** Each renaming that exchanges two of the first literals of one enumeration. */
  public static List<Pattern> exchanges(Points points) {
    List<String> all = points.instance().system().literals().letters();
    Set<Pattern> exchanges = new LinkedHashSet<>();
    for (Type.Enumeration sort : enumerations(points).toList()) {
      List<Integer> own = sort.literals().stream().limit(EXCHANGED).map(all::indexOf).toList();
      for (int one = 0; one < own.size(); one++) {
        for (int other : own.subList(one + 1, own.size())) {
          int[] images = Permutation.transposition(all.size(), own.get(one), other).images();
          exchanges.add(new Pattern.Renaming(Arrays.stream(images).boxed().toList()));
        }
      }
    }
    return List.copyOf(exchanges);
  }

  private static Stream<Type.Enumeration> enumerations(Points points) {
    return points.sorts().stream()
        .filter(Type.Enumeration.class::isInstance)
        .map(Type.Enumeration.class::cast);
  }
}
