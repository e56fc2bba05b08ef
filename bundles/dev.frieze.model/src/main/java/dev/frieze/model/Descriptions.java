package dev.frieze.model;

import static java.util.stream.Collectors.joining;

import dev.frieze.automata.Word;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Puts patterns and requirements into the words of the language. */
public final class Descriptions {
  private Descriptions() {}

  /** Such as "rotation by 2, fixing 1". */
  public static String of(Pattern pattern, Alphabet letters) {
    Alphabet alphabet = Spelling.alphabet(letters);
    if (pattern instanceof Pattern.Permutation permutation) {
      return permutation.shape().keyword()
          + (permutation.block() == 1 ? "" : " by " + permutation.block());
    }
    if (pattern instanceof Pattern.Renaming renaming) {
      return IntStream.range(0, alphabet.size())
          .filter(letter -> renaming.images().get(letter) != letter)
          .mapToObj(
              letter ->
                  alphabet.name(letter) + " -> " + alphabet.name(renaming.images().get(letter)))
          .collect(joining(", ", "rename(", ")"));
    }
    if (pattern instanceof Pattern.Fixing fixing) {
      String rest = of(fixing.pattern(), letters);
      boolean inBlocks = fixing.pattern() instanceof Pattern.Permutation inner && inner.block() > 1;
      return (fixing.pattern() instanceof Pattern.Chain ? "(" + rest + ")" : rest)
          + (inBlocks ? "," : "")
          + " fixing "
          + fixing.positions();
    }
    if (pattern instanceof Pattern.Chain chain) {
      return chain.patterns().stream().map(part -> of(part, letters)).collect(joining(" then "));
    }
    return Spelling.name(((Pattern.Written) pattern).name());
  }

  /** The clause of a {@code synthesize} block that states a requirement. */
  public static String of(Requirement requirement, Alphabet alphabet) {
    IntFunction<String> letter = number -> Spelling.name(alphabet.name(number));
    Function<Word, String> word =
        letters -> bracketed(Arrays.stream(letters.toArray()).mapToObj(letter).toList());
    if (requirement instanceof Requirement.Instance instance) {
      return "map " + word.apply(instance.input()) + " -> " + word.apply(instance.output());
    }
    if (requirement instanceof Requirement.Generator generator) {
      String cycles =
          generator.cycles().stream().map(cycle -> bracketed(cycle) + " ").collect(joining());
      return "permute " + cycles + "at length " + generator.length();
    }
    if (requirement instanceof Requirement.Forbidden pair) {
      return "never " + letter.apply(pair.input()) + "/" + letter.apply(pair.output());
    }
    if (requirement instanceof Requirement.Bounded bounded) {
      return "bounded " + letter.apply(bounded.letter());
    }
    return "require " + ((Condition) requirement).keyword();
  }

  private static String bracketed(List<?> items) {
    return items.stream().map(String::valueOf).collect(joining(" ", "(", ")"));
  }
}
