package dev.frieze.synthesis.goal;

import dev.frieze.automata.Allowance;
import dev.frieze.automata.Automaton;
import dev.frieze.automata.Inclusion;
import dev.frieze.automata.Languages;
import dev.frieze.automata.Pairs;
import dev.frieze.automata.Reachability;
import dev.frieze.automata.Transducer;
import dev.frieze.automata.Word;
import dev.frieze.model.Condition;
import dev.frieze.model.Requirement;
import dev.frieze.symmetry.Structure;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** A goal's requirements on one structure, with what they imply. Safe to share between threads. */
public final class Problem {
  /** The solver lists the {@link #pairs}, and makes an automaton of them. */
  private static final long BYTES_PER_PAIR = 32;

  private final Structure structure;
  private final List<Requirement> requirements;
  private final Set<Condition> conditions = EnumSet.noneOf(Condition.class);
  private final Set<Integer> forbidden = new HashSet<>();
  private final Set<Integer> bounded = new HashSet<>();
  private final Automaton movable;
  private final Novelty novelty;

  private Problem(
      Structure structure, List<Requirement> requirements, Automaton movable, Novelty novelty) {
    this.novelty = novelty;
    this.structure = structure;
    this.movable = movable;
    this.requirements =
        requirements.stream()
            .filter(
                r ->
                    !(r instanceof Requirement.Instance pair)
                        || structure.valid().accepts(pair.input()))
            .toList();
    conditions.addAll(all(Condition.class));
    all(Requirement.Forbidden.class)
        .forEach(pair -> forbidden.add(Pairs.of(pair.input(), pair.output())));
    all(Requirement.Bounded.class).forEach(letter -> bounded.add(letter.letter()));
    if (requires(Condition.PERMUTATION)) {
      conditions.addAll(List.of(Condition.FUNCTION, Condition.INJECTIVE, Condition.COUNTS));
    }
    // Each length has finitely many valid words, and they map to valid words.
    if ((requires(Condition.TOTAL) && requires(Condition.INJECTIVE))
        || (requires(Condition.FUNCTION) && requires(Condition.SURJECTIVE))) {
      conditions.addAll(
          List.of(Condition.FUNCTION, Condition.TOTAL, Condition.INJECTIVE, Condition.SURJECTIVE));
    }
  }

  public static Problem of(
      Structure structure, List<Requirement> requirements, Allowance allowance) {
    Transducer steps = structure.steps();
    Automaton movable =
        Reachability.isInfinite(steps.pairs())
            ? Languages.union(
                    List.of(steps.domain().build(allowance), steps.range().build(allowance)),
                    allowance)
                .reduced(allowance)
            : structure.valid();
    return new Problem(structure, requirements, movable, Novelty.ANY);
  }

  public Problem requiring(List<Requirement> others) {
    return new Problem(structure, others, movable, novelty);
  }

  /** The problem must require a symmetry. */
  public Problem demanding(Novelty demand) {
    return new Problem(structure, requirements, movable, demand);
  }

  public Novelty novelty() {
    return novelty;
  }

  /** The same problem, with the deterministic automata that the solver's encodings need. */
  public Problem deterministic(Allowance allowance) {
    allowance.permit(BYTES_PER_PAIR * letters() * letters());
    return new Problem(
        structure.minimal(allowance), requirements, movable.minimal(allowance), novelty);
  }

  public Structure structure() {
    return structure;
  }

  public int letters() {
    return structure.letters();
  }

  /** The requirements as stated, less those that speak of words that are not valid. */
  public List<Requirement> requirements() {
    return requirements;
  }

  public <R extends Requirement> List<R> all(Class<R> kind) {
    return requirements.stream().filter(kind::isInstance).map(kind::cast).toList();
  }

  /** Whether a condition is stated or implied. */
  public boolean requires(Condition condition) {
    return conditions.contains(condition);
  }

  public boolean requiresBijection() {
    return requires(Condition.TOTAL) && requires(Condition.INJECTIVE);
  }

  public boolean allows(int pair) {
    return !forbidden.contains(pair);
  }

  public boolean bounds(int letter) {
    return bounded.contains(letter);
  }

  /** Whether some cycle of a transducer writes a bounded letter. */
  public boolean isUnbounded(Transducer pattern) {
    return Reachability.repeatsWithoutBound(pattern.pairs(), pair -> bounds(Pairs.output(pair)));
  }

  /** The letter pairs that a pattern may use on valid words, in order. */
  public int[] pairs() {
    int[] used = structure.valid().symbols();
    return Arrays.stream(used)
        .flatMap(a -> Arrays.stream(used).map(b -> Pairs.of(a, b)))
        .filter(this::allows)
        .toArray();
  }

  /**
   * The words that take part in a step or, in a system with finitely many steps, the valid ones.
   */
  public Automaton movable() {
    return movable;
  }

  /**
   * Whether the movable words pass a test that a language passes if any part of it does. Those of a
   * few letters are tried first, since they nearly always settle it.
   */
  public boolean someMovable(Predicate<Automaton> test, Allowance allowance) {
    IntSet few =
        new IntOpenHashSet(
            Inclusion.shortest(movable.machine(), allowance).orElse(Word.of()).toArray());
    Arrays.stream(movable.symbols()).limit(2).forEach(few::add);
    boolean worthIt = letters() > 2 * few.size();
    return (worthIt
            && test.test(
                movable
                    .relabel(letter -> few.contains(letter) ? letter : -1)
                    .build(allowance)
                    .reduced(allowance)))
        || test.test(movable);
  }

  /**
   * Whether a relation moves infinitely many movable words; one is enough where they are finite.
   */
  public boolean isMovedBy(Transducer relation, Allowance allowance) {
    return someMovable(words -> moves(relation, words, allowance), allowance);
  }

  /** The same, of some of the movable words, which the relation may read folded. */
  public boolean moves(Transducer relation, Automaton words, Allowance allowance) {
    Automaton moved =
        Languages.containing(relation.from(words, allowance).pairs(), pair -> !Pairs.copies(pair))
            .build(allowance);
    return Reachability.isInfinite(movable) ? Reachability.isInfinite(moved) : !moved.isEmpty();
  }
}
