package dev.frieze.synthesis;

import static dev.frieze.oracle.Brute.BUDGET;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.frieze.automata.Transducer;
import dev.frieze.automata.Word;
import dev.frieze.language.print.Blocks;
import dev.frieze.language.text.Source;
import dev.frieze.model.Budget;
import dev.frieze.model.Condition;
import dev.frieze.model.Descriptions;
import dev.frieze.model.Pattern;
import dev.frieze.model.Progress;
import dev.frieze.model.SynthesisOptions;
import dev.frieze.model.Verdict;
import dev.frieze.model.WordSystem;
import dev.frieze.oracle.Brute;
import dev.frieze.oracle.Folders;
import dev.frieze.synthesis.library.Named;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SynthesizerTest {
  private static final SynthesisOptions SAT =
      new SynthesisOptions(SynthesisOptions.Engine.SAT, OptionalInt.empty());
  private static final String RING = "letters a, b  action pass = any* a/b b/a any* | b/a any* a/b";
  private static final String RIGID =
      "letters a, b  action p = any* a/b b/a any* | a/b any* | any* a b/a b";

  @ParameterizedTest
  @CsvSource({
    "herman.frieze, 8, 5",
    "israeli-jalfon.frieze, 8, 5",
    "dining-philosophers.frieze, 5, 17",
    "polarity.frieze, 8, 1",
    "odd-and-even.frieze, 6, 2",
    "arbiter.frieze, 5, 11",
    "coffee-can.frieze, 7, 4",
    "imported/ring.txt, 8, 5"
  })
  void bothEnginesSolveTheExamples(String example, int longest, int states) throws IOException {
    bothEnginesSolve(Folders.EXAMPLES.resolve(example), longest, states);
  }

  @ParameterizedTest
  @CsvSource({
    "Herman, 8, 5",
    "Israeli, 8, 5",
    "ResourceAllocator, 6, 11",
    "DiningPhilosopher, 5, 17",
    "CoffeeCan, 8, 5"
  })
  void bothEnginesSolveThePublishedModels(String model, int longest, int states)
      throws IOException {
    assumeTrue(
        Files.isDirectory(Folders.SHARED), "the published models are not beside this checkout");
    bothEnginesSolve(Folders.SHARED.resolve("peers/symmetry/" + model + ".txt"), longest, states);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      textBlock =
          """
          rotation by 2                             # letters a, b  valid (any any)*  action p = (any any)* a/b b/a any*
          swap fixing 1                             # letters a, b  action p = any (a/b any | any a/b) b/a any*
          the inverse of rotation                   # letters a, b  action p = any* a/b any*  synthesize S { permute (0 2 1) at length 3 }
          rename(b -> c, c -> b)                    # letters a, b, c  action p = a/[b c] any* | any* [b c]/a a | any any [b c]/a any*
          rotation then rename(a -> b, b -> a)      # letters a, b  action p = any* any/any any*  synthesize S { map (a a b) -> (a b b) }
          """)
  void namesWhatTheLibraryHolds(String description, String members) {
    WordSystem system = system(members);
    Synthesis synthesis = search(system, SynthesisOptions.DEFAULT);

    Answers.confirmed(synthesis, system, system.goals().get(0), 6);
    assertThat(((Synthesis.Found) synthesis).name().map(name -> name.describe(system.alphabet())))
        .hasValue(description);
  }

  @Test
  void findsAPermutationOfPositionsThatIsInNoLibrary() {
    WordSystem system =
        system(
            """
            letters a, b, c, d  valid (any any)*
            action p = (any any)* (a/b any c/a any | any a/b any c/a) (any any)*
            action q = (any any)* (b/c a | a b/c) any* | (b/d any | any b/d) any*
            synthesize S { require permutation }
            """);
    Transducer pattern =
        Answers.confirmed(
            search(system, SynthesisOptions.DEFAULT), system, system.goals().get(0), 6);

    assertThat(Brute.images(pattern, Word.of(0, 1, 2, 3, 0, 3)))
        .containsExactly(Word.of(1, 0, 3, 2, 3, 0));
  }

  @Test
  void fallsBackOnAReflection() {
    WordSystem system =
        system(
            "letters a, b  action p = any* a a/b any* | any* a/b a any*  synthesize S { permute (0 3) (1 2) at length 4 }");

    assertThat(search(system, SynthesisOptions.DEFAULT))
        .isEqualTo(
            new Synthesis.Found(
                Optional.of(new Named(new Pattern.Permutation(Pattern.Shape.REFLECTION, 1), false)),
                Optional.empty()));
  }

  @Test
  void aRotationOfManyLettersIsGivenByItsNameAlone() {
    String letters = IntStream.range(0, 400).mapToObj(i -> "l" + i).collect(joining(", "));
    String next =
        IntStream.range(0, 399).mapToObj(i -> "l" + i + "/l" + (i + 1)).collect(joining(" | "));
    WordSystem system =
        system(
            "letters %1$s action p = any* l0 (%2$s) any* | (%2$s) any* l0"
                .formatted(letters, next));

    assertThat(search(system, SynthesisOptions.DEFAULT))
        .isEqualTo(
            new Synthesis.Found(
                Optional.of(new Named(new Pattern.Permutation(Pattern.Shape.ROTATION, 1), false)),
                Optional.empty()));
  }

  @Test
  void aBoundedLetterLiesOnNoCycle() throws IOException {
    WordSystem system = Answers.read(Source.read(Folders.EXAMPLES.resolve("coffee-can.frieze")));
    Transducer pattern =
        ((Synthesis.Found) search(system, SynthesisOptions.DEFAULT)).transducer().orElseThrow();
    Word fullCan = Word.tabulate(41, i -> i < 20 ? 0 : 2);

    assertThat(Brute.images(pattern, fullCan))
        .singleElement()
        .matches(
            image ->
                Arrays.stream(image.toArray()).filter(letter -> letter % 2 == 0).count()
                    < pattern.states());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      textBlock =
          """
          AT_LENGTH # map (a b) -> (a b); map (a b) -> (b a)                       # map (a b) -> (a b); map (a b) -> (b a)
          AT_LENGTH # map (a b) -> (b a); never a/b; map (a) -> (a)                # map (a b) -> (b a); never a/b
          AT_LENGTH # permute (0 1) at length 3                                    # permute (0 1) at length 3
          AT_LENGTH # waive homomorphism; require counts; map (a b) -> (b b)       # require counts; map (a b) -> (b b)
          AT_LENGTH # waive injective, surjective, homomorphism; never a/any       # never a/a; never a/b
          TRIVIAL   # never a/b                                                    # never a/b
          UNBOUNDED # bounded a                                                    # bounded a
          """)
  void namesContradictoryRequirements(Synthesis.Clash clash, String clauses, String culprits) {
    WordSystem system = system(RING + " synthesize S { " + clauses + " }");

    Synthesis.Contradiction contradiction = (Synthesis.Contradiction) search(system, SAT);

    assertThat(contradiction.clash()).isEqualTo(clash);
    assertThat(
            contradiction.requirements().stream()
                .filter(named -> !Condition.SYMMETRY.contains(named))
                .map(named -> Descriptions.of(named, system.alphabet())))
        .containsExactly(culprits.split("; "));
  }

  @Test
  void saysWhatWasRuledOutWithinTheBound() {
    Synthesis.NotFound none =
        (Synthesis.NotFound)
            search(
                system(RIGID),
                new SynthesisOptions(SynthesisOptions.Engine.AUTO, OptionalInt.of(3)));

    assertThat(none.cause().reason()).isEqualTo(Verdict.Unknown.BOUND);
    assertThat(none.ruledOut()).isEqualTo(3);
    assertThat(none.libraryTried()).isTrue();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      textBlock =
          """
          4 # letters a, b  action pass = any* a/b any/a any* | any/a any* a/b
          3 # letters a, b  action go = a*
          """)
  void aPatternOfPositionsThatIsTooLargeOrTrivialIsPassedOver(int bound, String members) {
    Synthesis.NotFound none =
        (Synthesis.NotFound)
            search(
                system(members),
                new SynthesisOptions(SynthesisOptions.Engine.AUTO, OptionalInt.of(bound)));

    assertThat(none.ruledOut()).isEqualTo(bound);
  }

  @Test
  void bothEnginesCountTheStatesThatKeepABoundedLetterOffCycles() {
    WordSystem system =
        system(
            "letters a, b, c  valid [a c]* b [a c]*  action w = any*  synthesize G { bounded b  never [a c]/b, b/[a c] }");

    for (SynthesisOptions.Engine engine : SynthesisOptions.Engine.values()) {
      assertThat(search(system, new SynthesisOptions(engine, OptionalInt.of(1))))
          .isInstanceOf(Synthesis.NotFound.class);
      assertThat(
              Answers.confirmed(
                      search(system, new SynthesisOptions(engine, OptionalInt.of(2))),
                      system,
                      system.goals().get(0),
                      5)
                  .states())
          .isEqualTo(2);
    }
  }

  @Test
  void aContradictionIsFoundWhereverTheValidWordsBegin() {
    WordSystem system =
        system(
            "letters a, b  valid any any any any+  action w = any*  synthesize G { require counts  never a/a }");

    assertThat(((Synthesis.Contradiction) search(system, SAT)).length()).hasValue(4);
  }

  @Test
  void aHintThatIsTooSmallOrTooLargeLosesNoAnswer() {
    for (String hint : List.of("1..2", "40")) {
      WordSystem system =
          system(RING + " synthesize S { permute (0 1 2) at length 3  hint states " + hint + " }");
      assertThat(Answers.confirmed(search(system, SAT), system, system.goals().get(0), 7).states())
          .isEqualTo(5);
    }
  }

  @Test
  void theAnswerIsTheSameOnAnyNumberOfThreads() throws IOException {
    WordSystem system = Answers.read(Source.read(Folders.EXAMPLES.resolve("coffee-can.frieze")));

    assertThat(
            Stream.of(1, 2, 8)
                .map(
                    threads ->
                        (Synthesis.Found)
                            Answers.search(
                                system,
                                system.goals().get(0),
                                SynthesisOptions.DEFAULT,
                                BUDGET.withThreads(threads)))
                .map(
                    found ->
                        Blocks.transducer("T", found.transducer().orElseThrow(), system.alphabet()))
                .distinct())
        .hasSize(1);
  }

  @Test
  void cancellingEndsTheSearch() {
    AtomicBoolean guessing = new AtomicBoolean();
    WordSystem system = system(RIGID);
    Budget budget =
        BUDGET
            .cancelledWhen(guessing::get)
            .reportingTo(
                event -> guessing.compareAndSet(false, event instanceof Progress.Guessing));

    Synthesis.NotFound none =
        (Synthesis.NotFound)
            Answers.search(system, system.goals().get(0), SynthesisOptions.DEFAULT, budget);

    assertThat(none.cause()).hasMessage("stopped on request");
  }

  private static void bothEnginesSolve(Path file, int longest, int mostStates) throws IOException {
    WordSystem system = Answers.read(Source.read(file));
    for (SynthesisOptions options : List.of(SynthesisOptions.DEFAULT, SAT)) {
      assertThat(
              Answers.confirmed(search(system, options), system, system.goals().get(0), longest)
                  .states())
          .isLessThanOrEqualTo(mostStates);
    }
  }

  private static Synthesis search(WordSystem system, SynthesisOptions options) {
    return Answers.search(system, system.goals().get(0), options, BUDGET);
  }

  private static WordSystem system(String members) {
    return Answers.read(new Source("test", "system S { " + members + " }"));
  }
}
