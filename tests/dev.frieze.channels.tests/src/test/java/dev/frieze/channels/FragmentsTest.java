package dev.frieze.channels;

import static dev.frieze.oracle.Brute.BUDGET;
import static org.assertj.core.api.Assertions.assertThat;

import dev.frieze.model.Permutation;
import dev.frieze.model.process.Expr;
import dev.frieze.model.process.Failure;
import dev.frieze.model.process.Instance;
import dev.frieze.model.process.Interpreter;
import dev.frieze.model.process.Move;
import dev.frieze.model.process.Points;
import dev.frieze.model.process.Rule;
import dev.frieze.model.process.State;
import dev.frieze.model.process.StateInvariant;
import dev.frieze.oracle.process.AllStates;
import dev.frieze.oracle.process.Feature;
import dev.frieze.oracle.process.GeneratedProcesses;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Random;
import java.util.Set;
import java.util.function.UnaryOperator;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** What the text shows to be valid is held against the interpreter. */
class FragmentsTest {
  @Property(tries = 40, seed = "3")
  void validRenamingsPreserveWhatTheyAreValidFor(@ForAll long seed) {
    String text = GeneratedProcesses.text(seed, EnumSet.allOf(Feature.class));
    Instance instance = Instances.of(text);
    Points points = new Points(instance);
    Fragments fragments = new Fragments(points, BUDGET);
    Interpreter interpreter = new Interpreter(instance);
    List<State> all = AllStates.wellTyped(instance);
    List<State> states = new Random(seed).ints(25, 0, all.size()).mapToObj(all::get).toList();
    for (Rule rule : instance.system().rules()) {
      List<Move> moves = interpreter.moves(rule).toList();
      for (Permutation renaming : valid(fragments, fragments.moves(rule))) {
        for (Move move : moves) {
          assertKept(
              points, renaming, states, List.of(move), List.of(points.rename(renaming, move)));
        }
      }
      valid(fragments, fragments.steps(rule))
          .forEach(renaming -> assertKept(points, renaming, states, moves, moves));
    }
    List<Move> moves = interpreter.moves().toList();
    valid(fragments, fragments.steps())
        .forEach(renaming -> assertKept(points, renaming, states, moves, moves));
    for (StateInvariant invariant : instance.system().claims(StateInvariant.class)) {
      Expr condition = invariant.condition();
      Fragment both = fragments.all(List.of(fragments.value(condition), fragments.steps()));
      for (Permutation renaming : valid(fragments, both)) {
        assertThat(states)
            .as(text)
            .allMatch(
                state ->
                    value(interpreter, condition, points.rename(renaming, state))
                        .equals(value(interpreter, condition, state)));
      }
    }
    for (Permutation renaming : valid(fragments, fragments.initial())) {
      assertThat(instance.isInitial(points.rename(renaming, instance.firstInitial()))).isTrue();
    }
  }

  @Property(tries = 30, seed = "4")
  void theGroupHoldsExactlyTheValidRenamings(@ForAll long seed) {
    Instance instance = Instances.of(GeneratedProcesses.text(seed, Feature.allBut()));
    Fragments fragments = new Fragments(new Points(instance), BUDGET);
    List<Permutation> all = fragments.processGroup(fragments.all(List.of())).elements();
    for (Rule rule : instance.system().rules()) {
      Fragment steps = fragments.steps(rule);
      assertThat(fragments.processGroup(steps).elements())
          .containsExactlyInAnyOrderElementsOf(all.stream().filter(steps::admits).toList());
    }
  }

  @Property(tries = 30, seed = "4")
  void aTextWithoutIndicesAdmitsEveryRenamingOfProcesses(@ForAll long seed) {
    Instance instance = Instances.of(GeneratedProcesses.text(seed, Feature.symmetricBut()));
    Fragments fragments = new Fragments(new Points(instance), BUDGET);
    assertThat(fragments.processGroup(fragments.moves()).order())
        .isEqualTo(fragments.processGroup(fragments.all(List.of())).order());
  }

  private static List<Permutation> valid(Fragments fragments, Fragment fragment) {
    return fragments.group(fragment).generators().all();
  }

  private static void assertKept(
      Points points,
      Permutation renaming,
      List<State> states,
      List<Move> moves,
      List<Move> images) {
    for (State state : states) {
      assertThat(ends(points, points.rename(renaming, state), images, end -> end))
          .as("%s under %s", moves, renaming)
          .isEqualTo(ends(points, state, moves, end -> points.rename(renaming, end)));
    }
  }

  /** The successors, and nothing for a failure. */
  private static Set<Optional<State>> ends(
      Points points, State state, List<Move> moves, UnaryOperator<State> renaming) {
    Set<Optional<State>> ends = new HashSet<>();
    for (Move move : moves) {
      Interpreter.Outcome outcome = new Interpreter(points.instance()).fire(state, move);
      if (outcome instanceof Interpreter.Taken taken) {
        ends.add(Optional.of(renaming.apply(taken.state())));
      } else if (outcome instanceof Interpreter.Failed) {
        ends.add(Optional.empty());
      }
    }
    return ends;
  }

  private static OptionalLong value(Interpreter interpreter, Expr expression, State state) {
    try {
      return OptionalLong.of(interpreter.value(expression, state));
    } catch (Failure failure) {
      return OptionalLong.empty();
    }
  }
}
