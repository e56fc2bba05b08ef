package dev.frieze.explore.words;

import dev.frieze.automata.Automaton;
import dev.frieze.automata.Pairs;
import dev.frieze.automata.Samples;
import dev.frieze.automata.Transducer;
import dev.frieze.automata.Word;
import dev.frieze.explore.canon.Anatomy;
import dev.frieze.explore.canon.Quotient;
import dev.frieze.explore.states.Packing;
import dev.frieze.model.Budget;
import dev.frieze.model.Generators;
import dev.frieze.model.Pattern;
import dev.frieze.model.Permutation;
import dev.frieze.symmetry.Library;
import dev.frieze.symmetry.Link;
import dev.frieze.symmetry.Structure;
import dev.frieze.symmetry.groups.PermutationGroup;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The group that some verified patterns generate on the words of one length. Those that only move
 * positions and rename letters are kept as permutations; the others, as functions on words.
 */
public final class WordSymmetries {
  private static final int SAMPLED_STEPS = 32;

  private final int length;
  private final Structure structure;
  private final Budget budget;
  private final List<Word> sample;
  private final List<List<Link>> others = new ArrayList<>();
  private PermutationGroup renamings;

  /** The structure's valid words have the length. */
  public WordSymmetries(int length, Structure structure, Budget budget) {
    this.length = length;
    this.structure = structure;
    this.budget = budget;
    this.sample = Samples.scattered(structure.steps().pairs(), length, SAMPLED_STEPS);
    this.renamings = PermutationGroup.of(Generators.trivial(length + structure.letters()), budget);
  }

  /** Whether adding a pattern would plainly change nothing. */
  public boolean has(Pattern pattern) {
    return Link.members(Link.of(pattern)).stream()
        .allMatch(member -> permutation(member).filter(renamings::contains).isPresent());
  }

  /** Whether a pattern only moves positions and renames letters. */
  public boolean isRenaming(Pattern pattern) {
    return Link.members(Link.of(pattern)).stream()
        .allMatch(member -> permutation(member).isPresent());
  }

  /**
   * Whether such a pattern breaks one of a few steps, which spares most false ones the verifier.
   */
  public boolean breaksASample(Pattern pattern) {
    return Link.members(Link.of(pattern)).stream()
        .flatMap(member -> permutation(member).stream())
        .anyMatch(
            renaming ->
                sample.stream()
                    .anyMatch(
                        step ->
                            !structure
                                .steps()
                                .relates(
                                    rename(renaming, step.input()),
                                    rename(renaming, step.output()))));
  }

  public void add(Pattern symmetry) {
    List<Permutation> more = new ArrayList<>();
    for (List<Link> member : Link.members(Link.of(symmetry))) {
      permutation(member).ifPresentOrElse(more::add, () -> others.add(member));
    }
    renamings =
        renamings.join(
            PermutationGroup.of(new Generators(renamings.points(), List.of(), more), budget));
  }

  /** Its points are the positions, and then the letters. */
  public PermutationGroup renamings() {
    return renamings;
  }

  public boolean hasOthers() {
    return !others.isEmpty();
  }

  /** By the whole group, or by just its renamings. */
  public Quotient quotient(boolean whole) {
    int[] codes = new int[length];
    Arrays.fill(codes, structure.letters());
    Anatomy anatomy = Anatomy.ofWords(new Packing(codes), renamings.generators());
    if (!whole) {
      return Quotient.of(anatomy, false, budget);
    }
    List<UnaryOperator<int[]>> generators = new ArrayList<>();
    renamings
        .generators()
        .all()
        .forEach(renaming -> generators.add(word -> anatomy.rename(renaming, word)));
    others.forEach(member -> generators.add(word -> image(member, Word.of(word)).toArray()));
    return Quotient.closing(anatomy.packing(), generators, budget);
  }

  private Word rename(Permutation renaming, Word word) {
    Permutation back = renaming.inverse();
    return Word.tabulate(length, at -> renaming.image(length + word.at(back.image(at))) - length);
  }

  private Optional<Permutation> permutation(List<Link> links) {
    Word sources = Word.tabulate(length, position -> position);
    Word letters = Word.tabulate(structure.letters(), letter -> letter);
    for (Link link : links) {
      Optional<Pattern> renaming = renaming(link);
      if (link.pattern() instanceof Pattern.Permutation) {
        sources = Library.apply(link.toPattern(), sources);
      } else if (renaming.isPresent()) {
        letters = Library.apply(renaming.get(), letters);
      } else {
        return Optional.empty();
      }
    }
    int[] images = new int[length + letters.length()];
    for (int point = 0; point < images.length; point++) {
      images[point < length ? sources.at(point) : point] =
          point < length ? point : length + letters.at(point - length);
    }
    return Optional.of(new Permutation(images))
        .filter(found -> Arrays.stream(images).distinct().count() == images.length);
  }

  /** A renaming of the whole word, even one that is written as a transducer. */
  private Optional<Pattern> renaming(Link link) {
    if (link.fixed() == 0 && link.pattern() instanceof Pattern.Regular regular) {
      Automaton pairs = regular.transducer().pairs().reduced(budget);
      int[] symbols = pairs.symbols();
      boolean letterwise =
          pairs.states() == 1
              && Arrays.equals(
                  Arrays.stream(symbols).map(Pairs::input).toArray(),
                  IntStream.range(0, structure.letters()).toArray());
      return letterwise
          ? Optional.of(
              new Pattern.Renaming(Arrays.stream(symbols).mapToObj(Pairs::output).toList()))
          : Optional.empty();
    }
    return Optional.of(link.pattern())
        .filter(pattern -> link.fixed() == 0 && pattern instanceof Pattern.Renaming);
  }

  /** A symmetry gives a valid word one image, though its parts may give several. */
  private Word image(List<Link> links, Word word) {
    Stream<Word> images = Stream.of(word);
    for (Link link : links) {
      images = images.flatMap(before -> images(link, before));
    }
    return images.findFirst().orElseThrow();
  }

  private Stream<Word> images(Link link, Word word) {
    if (!(link.pattern() instanceof Pattern.Written) || link.fixed() > length) {
      return Stream.of(link.fixed() > length ? word : Library.apply(link.toPattern(), word));
    }
    Word rest = word.slice(link.fixed(), length);
    Transducer only = Transducer.identity(Automaton.of(rest), budget);
    Transducer step =
        link.pattern() instanceof Pattern.Regular regular
            ? only.then(regular.transducer(), budget)
            : ((Pattern.Stacked) link.pattern())
                .pushdown()
                .after(only, budget)
                .upTo(rest.length(), budget);
    Automaton images = step.range().build(budget).minimal(budget);
    return Samples.ofLength(images, rest.length(), Integer.MAX_VALUE, budget).stream()
        .map(word.slice(0, link.fixed())::concat);
  }
}
