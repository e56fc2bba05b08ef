package dev.frieze.oracle;

import dev.frieze.automata.Word;
import dev.frieze.model.Pattern;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** What a pattern does at one length, straight from its definition. */
public final class Meanings {
  private Meanings() {}

  /** A word's images. */
  public interface Relation extends Function<Word, Set<Word>> {}

  /** The relations that a pattern stands for: one, unless it has a {@code full}. */
  public static List<Relation> of(Pattern pattern, int length) {
    if (pattern instanceof Pattern.Permutation permutation) {
      return permutations(permutation, length);
    }
    if (pattern instanceof Pattern.Renaming renaming) {
      return List.of(word -> Set.of(Word.tabulate(length, i -> renaming.images().get(word.at(i)))));
    }
    if (pattern instanceof Pattern.Fixing fixing) {
      int fixed = fixing.positions();
      return length < fixed
          ? List.of(Set::of)
          : of(fixing.pattern(), length - fixed).stream()
              .<Relation>map(
                  rest ->
                      word ->
                          rest.apply(word.slice(fixed, length)).stream()
                              .map(word.slice(0, fixed)::concat)
                              .collect(Collectors.toSet()))
              .toList();
    }
    if (pattern instanceof Pattern.Chain chain) {
      List<Relation> relations = List.of(Set::of);
      for (Pattern part : chain.patterns()) {
        relations =
            relations.stream()
                .flatMap(first -> of(part, length).stream().map(next -> then(first, next)))
                .toList();
      }
      return relations;
    }
    return pattern instanceof Pattern.Regular regular
        ? List.of(word -> Brute.images(regular.transducer(), word))
        : List.of(
            word ->
                Brute.runs(((Pattern.Stacked) pattern).pushdown(), word).stream()
                    .map(Brute.Run::written)
                    .collect(Collectors.toSet()));
  }

  /** All orders of so many things. */
  public static List<Word> orders(int count) {
    return Brute.words(count, count).stream()
        .filter(order -> Arrays.stream(order.toArray()).distinct().count() == count)
        .toList();
  }

  private static Relation then(Relation first, Relation next) {
    return word ->
        first.apply(word).stream()
            .flatMap(middle -> next.apply(middle).stream())
            .collect(Collectors.toSet());
  }

  private static List<Relation> permutations(Pattern.Permutation pattern, int length) {
    int size = pattern.block();
    int count = length / size;
    if (length % size != 0 || count < 2) {
      return List.of(Set::of);
    }
    List<Integer> order = new ArrayList<>(IntStream.range(0, count).boxed().toList());
    switch (pattern.shape()) {
      case ROTATION -> Collections.rotate(order, 1);
      case SWAP -> Collections.swap(order, 0, 1);
      default -> Collections.reverse(order);
    }
    List<Word> orders =
        pattern.shape() == Pattern.Shape.FULL
            ? orders(count)
            : List.of(Word.tabulate(count, order::get));
    return orders.stream()
        .<Relation>map(
            blocks ->
                word ->
                    Set.of(
                        Word.tabulate(length, i -> word.at(blocks.at(i / size) * size + i % size))))
        .toList();
  }
}
