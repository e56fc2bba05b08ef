package dev.frieze.symmetry;

import dev.frieze.automata.Allowance;
import dev.frieze.automata.Automaton;
import dev.frieze.automata.Languages;
import dev.frieze.automata.Machine;
import dev.frieze.automata.Pairs;
import dev.frieze.automata.Transducer;
import dev.frieze.automata.Word;
import dev.frieze.model.Pattern;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** The library's patterns as transducers, and as functions on words. */
public final class Library {
  private Library() {}

  /** The minimal transducer of a pattern, where it has one. */
  public static Optional<Transducer> transducer(Pattern pattern, int letters, Allowance allowance) {
    List<Link> links = Link.of(pattern);
    return links.stream().allMatch(Link::isRegular)
        ? links.stream()
            .map(link -> transducer(link, letters, allowance))
            .reduce((first, next) -> first.then(next, allowance))
            .map(whole -> whole.minimal(allowance))
        : Optional.empty();
  }

  /** The image of a word under rotations, swaps, reflections and renamings. */
  public static Word apply(Pattern pattern, Word word) {
    Word image = word;
    for (Link link : Link.of(pattern)) {
      Word before = image;
      image =
          Word.tabulate(
              word.length(), i -> i < link.fixed() ? before.at(i) : written(link, before, i));
    }
    return image;
  }

  /** For each position of an image under some links, the position that its letter comes from. */
  public static Word sources(List<Link> links, int length) {
    Word sources = Word.tabulate(length, position -> position);
    for (Link link : links) {
      if (link.pattern() instanceof Pattern.Permutation) {
        sources = apply(link.toPattern(), sources);
      }
    }
    return sources;
  }

  /** Whether a pattern leaves each letter as it is. */
  public static boolean movesOnlyPositions(Pattern pattern) {
    return Link.of(pattern).stream()
        .allMatch(link -> link.pattern() instanceof Pattern.Permutation);
  }

  /** The longest block that a pattern moves. */
  public static int block(Pattern pattern) {
    return Link.of(pattern).stream()
        .mapToInt(link -> link.pattern() instanceof Pattern.Permutation moving ? moving.block() : 1)
        .max()
        .orElseThrow();
  }

  /**
   * About how many edges the transducer of a pattern's permutations has; infinity where there is
   * none.
   */
  public static double edges(Pattern pattern, int letters) {
    double edges = letters;
    for (Link link : Link.of(pattern)) {
      if (!link.isRegular()) {
        return Double.POSITIVE_INFINITY;
      }
      if (link.pattern() instanceof Pattern.Permutation moving) {
        // A rotation remembers two blocks for ever, and a swap only until it has written them.
        edges =
            Math.max(
                edges,
                Math.pow(
                    letters, 2.0 * moving.block() + (link.is(Pattern.Shape.ROTATION) ? 1 : 0)));
      }
    }
    return edges;
  }

  private static int written(Link link, Word word, int position) {
    if (link.pattern() instanceof Pattern.Renaming renaming) {
      return renaming.images().get(word.at(position));
    }
    Rearrangement how = rearrangement(link);
    int rest = word.length() - how.fixed();
    if (!how.fits(rest)) {
      return word.at(position);
    }
    int blocks = rest / how.block();
    int block = (position - how.fixed()) / how.block();
    int source =
        switch (how.shape()) {
          case ROTATION -> (block + blocks - 1) % blocks;
          case SWAP -> block < 2 ? 1 - block : block;
          case REFLECTION -> blocks - 1 - block;
          case FULL -> throw new IllegalArgumentException("full is many patterns");
        };
    return word.at(position + (source - block) * how.block());
  }

  static Rearrangement rearrangement(Link link) {
    Pattern.Permutation permutation = (Pattern.Permutation) link.pattern();
    return new Rearrangement(permutation.shape(), permutation.block(), link.fixed(), false);
  }

  static Transducer transducer(Link link, int letters, Allowance allowance) {
    Automaton rest;
    if (link.pattern() instanceof Pattern.Regular regular) {
      rest = regular.transducer().pairs().reduced(allowance);
    } else if (link.pattern() instanceof Pattern.Renaming renaming) {
      rest =
          Automaton.universal(letters)
              .relabel(letter -> Pairs.of(letter, renaming.images().get(letter)))
              .build(allowance);
    } else {
      Rearrangement how = rearrangement(link);
      rest =
          Languages.union(
              List.of(
                  carrying(how, letters).build(allowance), unmoved(how, letters).build(allowance)),
              allowance);
    }
    int[] copies = IntStream.range(0, letters).map(letter -> Pairs.of(letter, letter)).toArray();
    return new Transducer(
        link.fixed() == 0 ? rest : Languages.afterPrefix(link.fixed(), copies, rest, allowance));
  }

  private static Machine unmoved(Rearrangement how, int letters) {
    return Machine.of(
        List.of(new int[1]),
        state -> !how.fits(state[0]),
        (state, moves) ->
            IntStream.range(0, letters)
                .forEach(a -> moves.add(Pairs.of(a, a), how.count(state[0]))));
  }

  /**
   * Rotation or swap. A state is a count of positions, the block that is still to be written, and
   * the block that was written first, on a guess.
   */
  private static Machine carrying(Rearrangement how, int letters) {
    int block = how.block();
    return Machine.of(
        List.of(new int[1 + 2 * block]),
        state ->
            how.fits(state[0])
                && Arrays.equals(state, 1, 1 + block, state, 1 + block, state.length),
        (state, moves) -> {
          int carried = state[1 + state[0] % block];
          int guessed = state[1 + block + state[0] % block];
          for (int read = 0; read < letters; read++) {
            if (state[0] < block) {
              for (int guess = 0; guess < letters; guess++) {
                moves.add(Pairs.of(read, guess), holding(how, state, read, guess));
              }
            } else if (how.shape() == Pattern.Shape.ROTATION) {
              moves.add(Pairs.of(read, carried), holding(how, state, read, guessed));
            } else if (state[0] >= 2 * block || read == guessed) {
              moves.add(
                  Pairs.of(read, state[0] >= 2 * block ? read : carried),
                  holding(how, state, 0, 0));
            }
          }
        });
  }

  private static int[] holding(Rearrangement how, int[] state, int carried, int guessed) {
    int[] next = state.clone();
    next[0] = how.count(state[0]);
    next[1 + state[0] % how.block()] = carried;
    next[1 + how.block() + state[0] % how.block()] = guessed;
    return next;
  }
}
