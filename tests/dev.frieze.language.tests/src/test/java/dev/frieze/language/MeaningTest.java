package dev.frieze.language;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.frieze.automata.Automaton;
import dev.frieze.automata.Pairs;
import dev.frieze.automata.Transducer;
import dev.frieze.automata.Word;
import dev.frieze.language.print.Blocks;
import dev.frieze.language.text.Source;
import dev.frieze.model.Alphabet;
import dev.frieze.model.Condition;
import dev.frieze.model.Goal;
import dev.frieze.model.Pattern;
import dev.frieze.model.Requirement;
import dev.frieze.model.Spelling;
import dev.frieze.model.Symmetry;
import dev.frieze.model.WordSystem;
import dev.frieze.oracle.Brute;
import dev.frieze.oracle.Folders;
import dev.frieze.oracle.Generated;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MeaningTest {
  /**
   * The same expression in Frieze and as a Java regex, in which A to D are a/a, a/b, b/a and b/b.
   */
  private record Expression(String frieze, String regex) {}

  private static final List<Expression> STEPS =
      List.of(
          new Expression("a", "A"),
          new Expression("any", "[AD]"),
          new Expression("a/b", "B"),
          new Expression("any/a", "[AC]"),
          new Expression("[^a]/any", "[CD]"),
          new Expression("[a b]/[b]", "[BD]"),
          new Expression("()", "(?:)"),
          new Expression("{ start p accept q p -> p : b/a p -> q }", "(?:C*)"));

  @Property(seed = "41", tries = 200)
  void expressionsMeanWhatRegularExpressionsDo(@ForAll long seed) {
    Expression expression = expression(new Generated(seed, 2), 3);
    Automaton pairs =
        Texts.members("letters a, b action x = " + expression.frieze())
            .actions()
            .get(0)
            .steps()
            .pairs();
    Predicate<String> regex =
        java.util.regex.Pattern.compile(expression.regex()).asMatchPredicate();

    for (Word word : Brute.wordsUpTo(4, 4)) {
      String spelled =
          Arrays.stream(word.toArray())
              .mapToObj(i -> "ABCD".substring(i, i + 1))
              .collect(joining());
      assertThat(
              Brute.accepts(
                  pairs,
                  Word.tabulate(word.length(), i -> Pairs.of(word.at(i) / 2, word.at(i) % 2))))
          .as("%s on %s", expression.frieze(), spelled)
          .isEqualTo(regex.test(spelled));
    }
  }

  @Property(seed = "42", tries = 100)
  void aPrintedTransducerReadsBackAsItself(@ForAll long seed) {
    Alphabet alphabet = new Alphabet(List.of("any", "007", "a b", "é", "start"));
    Transducer printed = new Generated(seed, 5).transducer(2);
    Assume.that(printed.states() > 0);
    String letters = "letters " + String.join(", ", Spelling.alphabet(alphabet).letters());

    WordSystem system = Texts.members(letters + " " + Blocks.transducer("T", printed, alphabet));

    assertThat(system.alphabet()).isEqualTo(alphabet);
    Transducer read = ((Pattern.Regular) system.patterns().get(0)).transducer();
    assertThat(Brute.wordsUpTo(5, 3))
        .allMatch(word -> Brute.images(read, word).equals(Brute.images(printed, word)));
  }

  @Test
  void everyKeywordIsANameAndAllButTheReservedOnesAreLetters() {
    List<String> keywords = Texts.keywords().stream().filter(Spelling::isIdentifier).toList();

    assertThat(keywords).containsAll(Spelling.RESERVED);
    for (String word : keywords) {
      String asNames =
          "system W { letters a action W { start W accept W W -> W : a } }".replace("W", word);
      String asLetter =
          "system S { letters W, a action x = W [^W] W/a symmetry rename(W -> a, a -> W) }"
              .replace("W", word);
      assertThat(Texts.diagnostics(asNames)).as(word).isEmpty();
      assertThat(Texts.diagnostics(asLetter).isEmpty())
          .as(word)
          .isEqualTo(!Spelling.RESERVED.contains(word));
    }
  }

  @Test
  void modifiersBindTighterThanThen() {
    Symmetry claim =
        Texts.members("letters a symmetry swap then  rotation by 2, fixing 1 /* why */ per action")
            .claims(Symmetry.class)
            .get(0);

    assertThat(claim.name()).isEqualTo("swap then rotation by 2, fixing 1 per action");
    assertThat(claim.perAction()).isTrue();
    assertThat(claim.pattern())
        .isEqualTo(
            new Pattern.Chain(
                List.of(
                    new Pattern.Permutation(Pattern.Shape.SWAP, 1),
                    new Pattern.Permutation(Pattern.Shape.ROTATION, 2).fixing(1))));
  }

  @Test
  void aGoalHoldsRequirementsAndAHint() {
    Goal goal =
        Texts.members(
                """
                letters a, b
                synthesize G {
                  waive total, surjective  require counts  map (a b) -> (b a)
                  permute (0 1) (2 3) at length 4  never a/any  bounded b  hint states 2..5
                }""")
            .goals()
            .get(0);

    assertThat(goal.hint()).hasValue(new Goal.Sizes(2, 5));
    assertThat(goal.requirements())
        .containsExactly(
            Condition.FUNCTION,
            Condition.INJECTIVE,
            Condition.HOMOMORPHISM,
            Condition.COUNTS,
            new Requirement.Instance(Word.of(0, 1), Word.of(1, 0)),
            new Requirement.Generator(4, List.of(List.of(0, 1), List.of(2, 3))),
            new Requirement.Forbidden(0, 0),
            new Requirement.Forbidden(0, 1),
            new Requirement.Bounded(1));
  }

  @Test
  void composedAndDecomposedAccentsAreOneName() {
    assertThat(
            Texts.members("letters caf\u00E9 action x = cafe\u0301 `caf\u00E9`")
                .alphabet()
                .letters())
        .containsExactly("caf\u00E9");
  }

  @Test
  void theExamplesReadCleanlyAndAlikeHoweverTheyAreSaved(@TempDir Path folder) throws IOException {
    for (Path example : Folders.files(Folders.EXAMPLES)) {
      String text = Files.readString(example);
      assertThat(Texts.diagnostics(text)).as("%s", example).isEmpty();
      for (String saved :
          List.of(
              "\uFEFF" + text.replace("\n", "\r\n"),
              text.replace("\n", "\r"),
              "\n\n" + text.replace("  ", "\t").strip(),
              text.replace(' ', '\u00A0'))) {
        Source source = Source.read(Files.writeString(folder.resolve("saved"), saved));
        assertThat(Texts.meaning(source.text()).replace('\u00A0', ' '))
            .isEqualTo(Texts.meaning(text));
      }
    }
  }

  private static Expression expression(Generated generated, int depth) {
    int kind = depth == 0 ? 0 : generated.below(4);
    if (kind == 0) {
      return STEPS.get(generated.below(STEPS.size()));
    }
    Expression left = expression(generated, depth - 1);
    if (kind == 1) {
      String operator = List.of("*", "+", "?").get(generated.below(3));
      return new Expression(left.frieze() + operator, "(?:" + left.regex() + operator + ")");
    }
    Expression right = expression(generated, depth - 1);
    String operator = kind == 2 ? "|" : "";
    return new Expression(
        "(" + left.frieze() + " " + operator + right.frieze() + ")",
        "(?:" + left.regex() + operator + right.regex() + ")");
  }
}
