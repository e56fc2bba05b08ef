package dev.frieze.synthesis.safety;

import dev.frieze.automata.Allowance;
import dev.frieze.automata.Saturation;
import dev.frieze.automata.Word;
import dev.frieze.automata.WordSets;
import dev.frieze.model.Exhausted;
import dev.frieze.model.Verdict;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.function.IntUnaryOperator;

/**
 * The finite systems of a question, one for each length, searched on decision diagrams. Their
 * language is the reachable words.
 */
final class Instances implements Learner.Membership {
  /** The diagrams are walked by recursion, one level for each letter. */
  static final int LONGEST = 500;

  private final Question question;
  private final Allowance allowance;
  private final WordSets sets;
  private final Saturation forwards;
  private final IntUnaryOperator initial;
  private final IntUnaryOperator bad;
  private final int[] reachable = new int[LONGEST + 1];

  Instances(Question question, Allowance allowance) {
    this.question = question;
    this.allowance = allowance;
    this.sets = new WordSets(allowance);
    this.forwards = new Saturation(sets, question.steps());
    this.initial = sets.slices(question.initial());
    this.bad = sets.slices(question.bad());
    Arrays.fill(reachable, -1);
  }

  @Override
  public boolean has(Word prefix, Word suffix) {
    int all = reachable(prefix.length() + suffix.length());
    return sets.after(sets.after(all, prefix), suffix) != WordSets.EMPTY;
  }

  @Override
  public int[] between(Word prefix, Word suffix) {
    int all = reachable(prefix.length() + 1 + suffix.length());
    return sets.before(sets.after(all, prefix), suffix);
  }

  /**
   * A shortest run to a bad word, at the least length that has one. It ends only with that, or by
   * throwing {@link Exhausted}.
   *
   * @param safeBelow told of each length below which there is none
   */
  List<Word> counterexample(IntConsumer safeBelow) {
    for (int length = 0; ; length++) {
      int sought =
          bad.applyAsInt(bounded(length, Math.min(LONGEST, question.structure().longest())));
      int met = sought == WordSets.EMPTY ? sought : sets.intersection(reachable(length), sought);
      if (met != WordSets.EMPTY) {
        return runTo(met, length);
      }
      safeBelow.accept(length + 1);
    }
  }

  private int reachable(int length) {
    if (reachable[bounded(length, LONGEST)] < 0) {
      reachable[length] = forwards.closure(initial.applyAsInt(length));
    }
    return reachable[length];
  }

  private static int bounded(int length, int longest) {
    if (length > longest) {
      throw new Exhausted(
          Verdict.Unknown.BOUND, "the search stops at words of " + longest + " letters");
    }
    return length;
  }

  /** Breadth first, through only the words that can still reach the goal. */
  private List<Word> runTo(int goal, int length) {
    Saturation backwards = new Saturation(sets, question.steps().inverse(allowance));
    int unseen = sets.intersection(backwards.closure(goal), reachable(length));
    IntArrayList layers = IntArrayList.of(sets.intersection(initial.applyAsInt(length), unseen));
    while (sets.intersection(layers.topInt(), goal) == WordSets.EMPTY) {
      unseen = sets.difference(unseen, layers.topInt());
      layers.add(sets.intersection(forwards.image(layers.topInt()), unseen));
    }
    Deque<Word> run = new ArrayDeque<>();
    for (int wanted = goal; !layers.isEmpty(); wanted = backwards.image(sets.of(run.getFirst()))) {
      run.addFirst(sets.first(sets.intersection(layers.popInt(), wanted)));
    }
    return List.copyOf(run);
  }
}
