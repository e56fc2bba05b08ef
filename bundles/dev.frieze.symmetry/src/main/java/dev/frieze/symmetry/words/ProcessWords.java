package dev.frieze.symmetry.words;

import dev.frieze.automata.Allowance;
import dev.frieze.automata.Automaton;
import dev.frieze.automata.Transducer;
import dev.frieze.automata.Word;
import dev.frieze.model.Action;
import dev.frieze.model.Budget;
import dev.frieze.model.Exhausted;
import dev.frieze.model.Invariant;
import dev.frieze.model.Pattern;
import dev.frieze.model.Permutation;
import dev.frieze.model.Verdict;
import dev.frieze.model.WordSystem;
import dev.frieze.model.process.Domain;
import dev.frieze.model.process.Family;
import dev.frieze.model.process.Instance;
import dev.frieze.model.process.Interpreter;
import dev.frieze.model.process.Irregular;
import dev.frieze.model.process.Move;
import dev.frieze.model.process.Points;
import dev.frieze.model.process.ProcessSystem;
import dev.frieze.model.process.Rule;
import dev.frieze.model.process.Run;
import dev.frieze.model.process.State;
import dev.frieze.model.process.StateInvariant;
import dev.frieze.model.process.Storage;
import dev.frieze.symmetry.Structure;
import dev.frieze.symmetry.words.logic.Letters;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/**
 * A process model as a system of words: each state of each size is one valid word, with a position
 * for each process, and each step is a step. One parameter varies; the others stay fixed.
 */
public final class ProcessWords {
  private final Layout layout;
  private final WordSystem system;
  private final Automaton failing;
  private final OptionalInt leastMisfit;

  private ProcessWords(Layout layout, Budget budget) {
    Compilation compilation = new Compilation(layout, budget);
    ProcessSystem processes = layout.growth().base().system();
    List<Action> actions = new ArrayList<>();
    long bytes = 0;
    for (Rule rule : processes.rules()) {
      Transducer steps = compilation.steps(rule);
      actions.add(new Action(rule.fullName(), steps, rule.range()));
      bytes += (long) Long.BYTES * steps.pairs().edges();
      budget.permit(bytes);
    }
    this.layout = layout;
    this.leastMisfit = compilation.leastMisfit();
    this.failing = compilation.failing();
    this.system =
        new WordSystem(
            processes.name(),
            LetterNames.of(layout),
            compilation.valid(),
            Optional.of(compilation.initial()),
            actions,
            List.of(),
            List.of(),
            processes.range());
  }

  /** Throws {@link Irregular} if no parameter can vary, with the reason for the likeliest one. */
  public static ProcessWords of(Instance instance, Budget budget) {
    List<Irregular> reasons = new ArrayList<>();
    for (String parameter : Growth.candidates(instance)) {
      try {
        return new ProcessWords(new Layout(Growth.of(instance, parameter)), budget);
      } catch (Irregular reason) {
        reasons.add(reason);
      }
    }
    throw reasons.isEmpty()
        ? new Irregular(instance.system().range(), "no family has a size that is a parameter")
        : reasons.get(0);
  }

  /** It has an action for each rule, in order, and no claims. A move that fails is no step. */
  public WordSystem system() {
    return system;
  }

  /** Its graph, up to the parameter's upper bound. The system has words past a large one. */
  public Structure structure(Allowance allowance) {
    return Structure.of(system, allowance).upTo(layout.growth().longest());
  }

  /** The least size that has no words because an initial value fails there, if any has none. */
  public OptionalInt leastMisfit() {
    return leastMisfit;
  }

  /** The valid words in which some move fails. */
  public Automaton failing() {
    return failing;
  }

  /**
   * The same claim about words. A word in which it fails to evaluate breaks it. Throws {@link
   * Irregular} if it is not regular.
   */
  public Invariant invariant(StateInvariant claim, Budget budget) {
    Automaton holding = new Compilation(layout, budget).holding(claim.condition());
    return new Invariant(claim.name(), holding, false, claim.range());
  }

  /** The instances that the words stand for. */
  public Coverage coverage() {
    return layout.growth().coverage();
  }

  /** The families whose members are the positions. */
  public List<Family> families() {
    return layout.growth().families();
  }

  /** The instance of the valid words of a length. */
  public Instance instance(int length) {
    return findInstance(length)
        .orElseThrow(
            () ->
                new Exhausted(
                    Verdict.Unknown.BOUND,
                    "it fails only at size " + length + ", where there is no instance"));
  }

  /** There is none past a limit, or past a large upper bound of the parameter. */
  public Optional<Instance> findInstance(int length) {
    return layout.growth().instance(length);
  }

  /** The state of a valid word, on the instance of its length. */
  public State state(Instance instance, Word word) {
    return layout.state(instance, word);
  }

  public Word word(Instance instance, State state) {
    return layout.word(instance, state);
  }

  /** Replays a run of words, from an initial one, on the processes. */
  public Run run(List<Word> words) {
    Instance instance = instance(words.get(0).length());
    Interpreter interpreter = new Interpreter(instance);
    List<State> states = words.stream().map(word -> state(instance, word)).toList();
    List<Move> moves = new ArrayList<>();
    for (int i = 1; i < states.size(); i++) {
      State source = states.get(i - 1);
      Interpreter.Outcome wanted = new Interpreter.Taken(states.get(i));
      Optional<Move> move =
          interpreter
              .moves()
              .filter(one -> interpreter.fire(source, one).equals(wanted))
              .findFirst();
      Run.confirm(move.isPresent(), "has a step of words that no process takes");
      moves.add(move.orElseThrow());
    }
    return Run.replay(instance, states.get(0), moves);
  }

  /**
   * What renaming literals, and members of the families that are no positions, does to letters.
   *
   * @param points of the instance that was compiled
   */
  public Pattern renaming(Points points, Permutation renaming) {
    Letters letters = layout.letters();
    List<Field> fields = layout.fields();
    int[] targets = new int[fields.size()];
    Arrays.setAll(targets, number -> fields.indexOf(fields.get(number).renamed(points, renaming)));
    List<Integer> images = new ArrayList<>();
    for (int letter = 0; letter < letters.size(); letter++) {
      int source = letter;
      int[] tuple =
          IntStream.range(0, fields.size()).map(field -> letters.field(source, field)).toArray();
      int[] image = new int[tuple.length];
      for (int number = 0; number < tuple.length; number++) {
        Field field = fields.get(number);
        Storage storage = field.storage(points.instance());
        Domain domain = storage.values();
        image[targets[number]] =
            field.kind() != Field.Kind.VALUE || layout.isVacant(field, other -> tuple[other])
                ? tuple[number]
                : (int)
                    domain.place(
                        points.rename(renaming, storage.type(), domain.value(tuple[number])));
      }
      images.add(letters.of(image));
    }
    return new Pattern.Renaming(images);
  }
}
