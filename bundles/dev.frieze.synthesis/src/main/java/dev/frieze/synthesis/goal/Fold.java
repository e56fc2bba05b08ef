package dev.frieze.synthesis.goal;

import static java.util.Objects.requireNonNull;

import dev.frieze.automata.Allowance;
import dev.frieze.automata.Automaton;
import dev.frieze.automata.Machine;
import dev.frieze.automata.Pairs;
import dev.frieze.automata.Transducer;
import dev.frieze.automata.Word;
import dev.frieze.automata.pushdown.Heights;
import dev.frieze.automata.pushdown.Move;
import dev.frieze.automata.pushdown.MoveTable;
import dev.frieze.automata.pushdown.Pushdown;
import dev.frieze.model.Condition;
import dev.frieze.model.Pattern;
import dev.frieze.model.Requirement;
import dev.frieze.symmetry.Structure;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntBinaryOperator;

/**
 * Folds a word in the middle, after a prefix, so that each letter meets its mirror image. A
 * pushdown that pushes on the first half and pops on the second is a transducer on folded words.
 * The prefix and the middle of an odd word keep their letters; each two others become one.
 *
 * @param fixed the length of the prefix
 */
public record Fold(int letters, int fixed) {
  /** In a state, in place of a count: the middle letter has been read. */
  private static final int CLOSED = -1;

  /** The same goal on folded words. It must ask for nothing but conditions and instances. */
  public Problem of(Problem problem, Allowance allowance) {
    Structure structure = problem.structure();
    List<Requirement> requirements = new ArrayList<>(problem.all(Condition.class));
    for (Requirement.Instance pair : problem.all(Requirement.Instance.class)) {
      requirements.add(new Requirement.Instance(of(pair.input()), of(pair.output())));
    }
    for (int single = 0; single < letters; single++) {
      for (int both = letters; both < letters + letters * letters; both++) {
        requirements.add(new Requirement.Forbidden(single, both));
        requirements.add(new Requirement.Forbidden(both, single));
      }
    }
    Automaton steps =
        fold(
            structure.steps().pairs(),
            (left, right) ->
                Pairs.of(
                    both(Pairs.input(left), Pairs.input(right)),
                    both(Pairs.output(left), Pairs.output(right))),
            allowance);
    Structure folded =
        Structure.of(
            letters + letters * letters, of(structure.valid(), allowance), new Transducer(steps));
    return Problem.of(folded, requirements, allowance)
        .demanding(
            symmetry ->
                problem
                    .novelty()
                    .disproof(word -> unfold(symmetry.apply(of(word))))
                    .map(pairs -> pairs.stream().map(this::ofPairs).toList()));
  }

  public Automaton of(Automaton words, Allowance allowance) {
    return fold(words, this::both, allowance);
  }

  /** On folded words: the reflection after the prefix, and then a transducer. */
  public Transducer reflectionThen(Transducer rewriting, Allowance allowance) {
    return new Transducer(
        fold(
            rewriting.pairs(),
            (left, right) ->
                Pairs.of(
                    both(Pairs.input(right), Pairs.input(left)),
                    both(Pairs.output(left), Pairs.output(right))),
            allowance));
  }

  /**
   * The pushdown of a transducer on folded words. At each letter of the first half it guesses what
   * is read and written at the mirror image, and pushes that.
   */
  public Pattern.Stacked unfold(String name, Transducer folded, Allowance allowance) {
    Automaton pairs = folded.pairs();
    MoveTable table = new MoveTable();
    Map<Integer, Integer> symbols = new LinkedHashMap<>();
    for (int pair : pairs.symbols()) {
      if (Pairs.input(pair) >= letters) {
        symbols.putIfAbsent(half(pair, false), symbols.size());
      }
    }
    Machine control =
        Machine.of(
            Machine.tuples(new int[1], pairs.starts()),
            state -> state[0] == CLOSED || pairs.accepts(state[1]),
            (state, moves) -> {
              if (state[0] == CLOSED || (state[0] == fixed && pairs.accepts(state[1]))) {
                symbols.forEach(
                    (pair, symbol) ->
                        moves.add(table.number(new Move(pair, Move.Kind.POP, symbol)), CLOSED, 0));
              }
              if (state[0] != CLOSED) {
                descend(pairs, state, symbols, table, moves);
              }
            });
    Pushdown pushdown = table.pushdown(control.build(allowance).reduced(allowance));
    return new Pattern.Stacked(
        name,
        pushdown,
        symbols.values().stream().map(symbol -> "s" + symbol).toList(),
        Heights.of(pushdown, allowance) instanceof Heights.Unambiguous);
  }

  /**
   * The moves before the first pop. A state is a count of the prefix, and one of the transducer.
   */
  private void descend(
      Automaton pairs,
      int[] state,
      Map<Integer, Integer> symbols,
      MoveTable table,
      Machine.Moves moves) {
    pairs.forEachEdge(
        state[1],
        (pair, to) -> {
          boolean single = Pairs.input(pair) < letters;
          if (single && state[0] < fixed) {
            moves.add(table.number(new Move(pair, Move.Kind.STAY, 0)), state[0] + 1, to);
          } else if (single && pairs.accepts(to)) {
            moves.add(table.number(new Move(pair, Move.Kind.STAY, 0)), CLOSED, 0);
          } else if (!single && state[0] == fixed) {
            int symbol = requireNonNull(symbols.get(half(pair, false)));
            moves.add(table.number(new Move(half(pair, true), Move.Kind.PUSH, symbol)), fixed, to);
          }
        });
  }

  public Word of(Word word) {
    int length = word.length();
    return Word.tabulate(
        length <= fixed ? length : fixed + (length - fixed + 1) / 2,
        i -> {
          int mirror = length - 1 - (i - fixed);
          return i < fixed || i == mirror ? word.at(i) : both(word.at(i), word.at(mirror));
        });
  }

  private Word ofPairs(Word pairs) {
    return Word.zip(of(pairs.input()), of(pairs.output()));
  }

  private Word unfold(Word folded) {
    IntList word = new IntArrayList();
    for (int i = folded.length() - 1; i >= 0; i--) {
      int letter = folded.at(i);
      word.add(0, letter < letters ? letter : side(letter, true));
      if (letter >= letters) {
        word.add(side(letter, false));
      }
    }
    return Word.of(word.toIntArray());
  }

  private int both(int left, int right) {
    return letters + left * letters + right;
  }

  private int side(int both, boolean left) {
    return left ? both / letters - 1 : both % letters;
  }

  /** What a pair of folded letters reads and writes in one half of the word. */
  private int half(int pair, boolean left) {
    return Pairs.of(side(Pairs.input(pair), left), side(Pairs.output(pair), left));
  }

  /** A state is a count of the prefix, a state after the start, and a state before the end. */
  private Automaton fold(Automaton language, IntBinaryOperator joined, Allowance allowance) {
    Automaton reversed = language.reverse();
    return Machine.of(
            Machine.tuples(new int[1], language.starts(), reversed.starts()),
            state -> state[1] == state[2],
            (state, moves) -> {
              if (state[0] == CLOSED) {
                return;
              }
              language.forEachEdge(
                  state[1],
                  (left, to) -> {
                    if (state[0] < fixed) {
                      moves.add(left, state[0] + 1, to, state[2]);
                      return;
                    }
                    if (to == state[2]) {
                      moves.add(left, CLOSED, 0, 0);
                    }
                    reversed.forEachEdge(
                        state[2],
                        (right, from) ->
                            moves.add(joined.applyAsInt(left, right), fixed, to, from));
                  });
            })
        .build(allowance)
        .reduced(allowance);
  }
}
