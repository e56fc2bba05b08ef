package dev.frieze.explore;

import static org.assertj.core.api.Assertions.assertThat;

import dev.frieze.analysis.Analysis;
import dev.frieze.analysis.Evidence;
import dev.frieze.analysis.Result;
import dev.frieze.automata.Automaton;
import dev.frieze.automata.Word;
import dev.frieze.model.Claim;
import dev.frieze.model.ExploreOptions;
import dev.frieze.model.Invariant;
import dev.frieze.model.Model;
import dev.frieze.model.Pattern;
import dev.frieze.model.Symmetry;
import dev.frieze.model.Verdict;
import dev.frieze.model.WordSystem;
import dev.frieze.oracle.Brute;
import dev.frieze.oracle.Folders;
import dev.frieze.oracle.Generated;
import dev.frieze.oracle.OneLength;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Word-level systems at one length, against a search of the words themselves. */
class WordSearchTest {
  @Property(seed = "321", tries = 200)
  void generatedSystemsAgree(@ForAll long seed) {
    Generated generated = new Generated(seed, 2);
    WordSystem bare = generated.system();
    Automaton initial = generated.below(2) == 0 ? Automaton.universal(2) : generated.language(3);
    Invariant invariant =
        new Invariant(
            "i",
            generated.below(2) == 0 ? Automaton.universal(2) : generated.language(3),
            false,
            Generated.NOWHERE);
    Pattern claimed = new Pattern.Regular("T", generated.bijection(2));
    List<Claim> claims =
        List.of(
            invariant,
            new Symmetry("T", claimed, false, Generated.NOWHERE),
            new Symmetry("P", generated.permutation(), false, Generated.NOWHERE));
    WordSystem system =
        new WordSystem(
            bare.name(),
            bare.alphabet(),
            bare.valid(),
            Optional.of(initial),
            bare.actions(),
            List.of(),
            claims,
            bare.range());
    int length = generated.below(6);
    OneLength graph = new OneLength(system, length);
    Map<Word, Integer> depths = depths(graph, initial);
    Analysis analysis = new Analysis(system, Map.of("length", (long) length));
    for (ExploreOptions.Reduction reduction :
        List.of(
            ExploreOptions.Reduction.NONE,
            ExploreOptions.Reduction.GROUP,
            ExploreOptions.Reduction.AUTO)) {
      Explored explored = Explored.of(analysis, reduction, Brute.BUDGET);
      assertThat(steps(explored.get(invariant)))
          .isEqualTo(nearest(depths, word -> !Brute.accepts(invariant.words(), word)));
      assertThat(steps(explored.get(Claim.Kind.DEADLOCK)))
          .isEqualTo(nearest(depths, word -> graph.successors(word).isEmpty()));
      List<String> savings =
          explored.get(Claim.Kind.EXPLORATION).details().stream()
              .filter(line -> line.startsWith("Saving"))
              .toList();
      if (savings.isEmpty()) {
        assertThat(explored.states()).isEqualTo(depths.size());
      } else {
        assertThat(savings.get(0)).contains(" for " + depths.size() + " states");
      }
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      textBlock =
          """
          transducer T = a/b any* | b/a any* symmetry T                      # GROUP # 32
          transducer T = a/b any* | b/a any* symmetry T symmetry rotation    # GROUP # 1
          symmetry full by 2                                                 # GROUP # 20
          symmetry reflection then rename(a -> b, b -> a)                    # GROUP # 36
          ''                                                                 # GROUP # 7
          ''                                                                 # AUTO  # 4
          """)
  void verifiedPatternsReduceTheSearch(
      String members, ExploreOptions.Reduction reduction, long orbits) {
    Model system =
        Explored.read(
            "system S { letters a, b initial any* action flip = any* (a/b | b/a) any* "
                + members
                + " }");
    assertThat(
            Explored.of(new Analysis(system, Map.of("length", 6L)), reduction, Brute.BUDGET)
                .states())
        .isEqualTo(orbits);
  }

  @Test
  void aSynthesizedPatternReducesTheSearch() throws IOException {
    String text = Files.readString(Folders.EXAMPLES.resolve("odd-and-even.frieze"));
    Analysis analysis = new Analysis(Explored.read(text), Map.of("length", 6L));
    assertThat(Explored.of(analysis, ExploreOptions.Reduction.AUTO, Brute.BUDGET).states())
        .isLessThan(Explored.of(analysis, ExploreOptions.Reduction.NONE, Brute.BUDGET).states());
  }

  private static Map<Word, Integer> depths(OneLength graph, Automaton initial) {
    Map<Word, Integer> depths = new HashMap<>();
    Deque<Word> open =
        new ArrayDeque<>(
            graph.valid().stream().filter(word -> Brute.accepts(initial, word)).toList());
    open.forEach(word -> depths.put(word, 0));
    while (!open.isEmpty()) {
      Word word = open.remove();
      graph.successors(word).stream()
          .filter(next -> depths.putIfAbsent(next, depths.get(word) + 1) == null)
          .forEach(open::add);
    }
    return depths;
  }

  private static Optional<Integer> nearest(Map<Word, Integer> depths, Predicate<Word> wanted) {
    return depths.keySet().stream().filter(wanted).map(depths::get).min(Comparator.naturalOrder());
  }

  private static Optional<Integer> steps(Result result) {
    assertThat(result.verdict()).as(result.headline()).isInstanceOf(Verdict.Decided.class);
    return result.evidence() instanceof Evidence.Trace trace
        ? Optional.of(trace.steps().size())
        : Optional.empty();
  }
}
