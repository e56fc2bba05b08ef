package dev.frieze.synthesis.library;

import static org.assertj.core.api.Assertions.assertThat;

import dev.frieze.automata.Automaton;
import dev.frieze.automata.Tracks;
import dev.frieze.automata.Transducer;
import dev.frieze.model.Condition;
import dev.frieze.model.Pattern;
import dev.frieze.model.WordSystem;
import dev.frieze.oracle.Brute;
import dev.frieze.oracle.Generated;
import dev.frieze.symmetry.Library;
import dev.frieze.symmetry.Structure;
import dev.frieze.synthesis.goal.Problem;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class LetterColouringTest {
  @Property(seed = "61", tries = 300)
  void aSymmetryRenamesEachLetterToOneOfItsColour(@ForAll long seed) {
    Generated generated = new Generated(seed, 3);
    WordSystem system = generated.system();
    int fixed = generated.below(2);
    List<Integer> images = generated.below(2) == 0 ? List.of(1, 0, 2) : List.of(1, 2, 0);

    Automaton valid = Automaton.universal(3);
    Transducer steps = closed(system.steps(Brute.BUDGET), images, fixed);
    Problem problem =
        Problem.of(Structure.of(3, valid, steps), List.copyOf(Condition.SYMMETRY), Brute.BUDGET);

    long[] colours = LetterColouring.of(problem, fixed, Brute.BUDGET);

    assertThat(IntStream.range(0, 3))
        .allMatch(letter -> colours[letter] == colours[images.get(letter)]);
  }

  /** The steps, with their images under each power of a renaming of three letters. */
  private static Transducer closed(Transducer steps, List<Integer> images, int fixed) {
    Pattern pattern = new Pattern.Renaming(images).fixing(fixed);
    Transducer renaming = Library.transducer(pattern, 3, Brute.BUDGET).orElseThrow();
    return Transducer.union(
        Stream.iterate(
                steps,
                some ->
                    new Transducer(renaming.image(some.pairs(), Tracks.TWO).build(Brute.BUDGET)))
            .limit(3)
            .toList(),
        Brute.BUDGET);
  }
}
