package dev.frieze.ide.exhibits;

import static org.assertj.core.api.Assertions.assertThat;

import dev.frieze.analysis.Analysis;
import dev.frieze.automata.Automaton;
import dev.frieze.automata.AutomatonBuilder;
import dev.frieze.automata.Pairs;
import dev.frieze.automata.Transducer;
import dev.frieze.automata.Word;
import dev.frieze.diagram.Graph;
import dev.frieze.language.Models;
import dev.frieze.language.text.Source;
import dev.frieze.model.Alphabet;
import dev.frieze.model.Budget;
import dev.frieze.oracle.Folders;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class TrialTest {
  private static final Budget BUDGET = Budget.ofMachine();
  private static final Alphabet LETTERS = new Alphabet(List.of("a", "b"));

  /** The oracle asks the transducer about each pair of words. */
  @Property(seed = "1", tries = 300)
  void theImagesAreTheLeastOnesAndTheRunWritesTheFirst(@ForAll long seed) {
    Random random = new Random(seed);
    Transducer transducer = transducer(random);
    int length = 1 + random.nextInt(4);
    Word word = Word.tabulate(length, position -> random.nextInt(2));
    List<Word> images =
        IntStream.range(0, 1 << length)
            .mapToObj(bits -> Word.tabulate(length, i -> bits >> (length - 1 - i) & 1))
            .filter(image -> transducer.relates(word, image))
            .toList();

    Trial trial = Trial.of(Exhibit.of("T", transducer, LETTERS), LETTERS.spell(word), BUDGET);

    assertThat(trial.answer().lines().filter(line -> line.startsWith("→ ")))
        .containsExactlyElementsOf(
            images.stream().limit(6).map(w -> "→ " + LETTERS.spell(w)).toList());
    assertThat(trial.answer().contains("and more")).isEqualTo(images.size() > 6);
    for (int i = 0; i < length && !images.isEmpty(); i++) {
      List<Integer> targets = new ArrayList<>();
      int pair = Pairs.of(word.at(i), images.get(0).at(i));
      transducer.pairs().forEachTarget(trial.run().get(i), pair, targets::add);
      assertThat(targets).contains(trial.run().get(i + 1));
    }
  }

  @Test
  void aWordWithoutARunSaysHowFarItGets() {
    Exhibit exhibit = Exhibit.of("ab", Automaton.of(Word.of(0, 1)), LETTERS);
    assertThat(Trial.of(exhibit, "ab", BUDGET).answer()).startsWith("Accepted\n");
    assertThat(Trial.of(exhibit, "a, a", BUDGET).answer())
        .startsWith("Rejected: no run reads letter 2\n");
    assertThat(Trial.of(exhibit, "a", BUDGET).answer())
        .startsWith("Rejected: no run accepts at its end\n");
    assertThat(Trial.of(exhibit, "``  ` a", BUDGET).answer()).contains("is no letter");
    assertThat(Trial.of(exhibit, "a".repeat(1001), BUDGET).answer()).contains("too long");
  }

  @Test
  void aLetterMayHoldACommaOrASpace() {
    Alphabet letters = new Alphabet(List.of("idle,locked", "two words"));
    Exhibit exhibit = Exhibit.of("both", Automaton.of(Word.of(0, 1)), letters);
    assertThat(Trial.of(exhibit, "idle,locked `two words`", BUDGET).answer())
        .startsWith("Accepted");
  }

  @Test
  void aPushdownKeepsItsStackAndGivesUpOnTooManyRuns() throws IOException {
    Exhibit mirror =
        at(Source.read(Folders.EXAMPLES.resolve("mirror.frieze")), "accept up").orElseThrow();
    assertThat(Trial.of(mirror, "left left right", BUDGET).answer())
        .startsWith("→ left right right\n");
    assertThat(Trial.of(mirror, "left ".repeat(200), BUDGET).answer()).contains("too many runs");
  }

  @Test
  void aReflectionIsDrawnAsAPushdownThatReverses() {
    String text = "system S { letters a, b, c\naction A = any*\nsymmetry reflection fixing 1 }";
    Exhibit exhibit = at(new Source("s.frieze", text), "symmetry").orElseThrow();
    assertThat(Trial.of(exhibit, "aabcc", BUDGET).answer()).startsWith("→ a c c b a\nrun");
    assertThat(Trial.of(exhibit, "cabb", BUDGET).answer()).startsWith("→ c b b a\nrun");
  }

  @Test
  void fullIsDrawnAsOneOfItsGenerators() {
    String text = "system S { letters a, b, c\naction A = any*\nsymmetry full fixing 1 }";
    Exhibit exhibit = at(new Source("s.frieze", text), "symmetry").orElseThrow();
    assertThat(Trial.of(exhibit, "abca", BUDGET).answer()).startsWith("→ a c b a\nrun");
  }

  @Test
  void aRuleOfAProcessModelHasAnExhibitOnlyIfItReadsAsWords() throws IOException {
    Source mutex = Source.read(Folders.EXAMPLES.resolve("token-mutex.frieze"));
    assertThat(at(mutex, "pc := critical").orElseThrow().graph().title())
        .isEqualTo("rule Client.enter");
    assertThat(at(Source.read(Folders.EXAMPLES.resolve("filter.frieze")), "rule ")).isEmpty();
  }

  /** Each edge reads the letter that is named as its target, so a wrong name shows. */
  @Property(seed = "2", tries = 60)
  void theStatesOfABlockKeepTheirNames(@ForAll long seed) {
    Random random = new Random(seed);
    StringBuilder block = new StringBuilder("start s3 accept s0, s" + random.nextInt(5));
    for (int i = 0; i < 9; i++) {
      int to = random.nextInt(5);
      block.append("\ns%d -> s%d".formatted(i == 0 ? 3 : random.nextInt(5), to));
      block.append(random.nextInt(5) == 0 ? "" : " : s" + to);
    }
    String text = "system S { letters s0, s1, s2, s3, s4\naction A { " + block + " } }";
    Exhibit exhibit = at(new Source("s.frieze", text), "action").orElseThrow();

    List<Graph.Vertex> states = exhibit.graph().vertices();
    assertThat(exhibit.graph().edges())
        .allMatch(edge -> edge.labels().equals(List.of(states.get(edge.to()).name())));
    assertThat(exhibit.places().stream().map(range -> text.substring(range.offset(), range.end())))
        .containsExactlyElementsOf(states.stream().map(Graph.Vertex::name).toList());
  }

  private static Optional<Exhibit> at(Source source, String text) {
    Analysis analysis = new Analysis(Models.read(source, BUDGET).system().orElseThrow());
    return Gallery.at(source, source.text().indexOf(text), analysis, BUDGET)
        .orElseThrow()
        .exhibit();
  }

  private static Transducer transducer(Random random) {
    AutomatonBuilder builder = new AutomatonBuilder(BUDGET);
    int states = 1 + random.nextInt(4);
    IntStream.range(0, states).forEach(i -> builder.state());
    builder.start(0);
    builder.accept(random.nextInt(states));
    for (int i = random.nextInt(16); i > 0; i--) {
      int pair = Pairs.of(random.nextInt(2), random.nextInt(2));
      builder.edge(random.nextInt(states), pair, random.nextInt(states));
    }
    return new Transducer(builder.build());
  }
}
