package dev.frieze.oracle;

import static java.util.Objects.requireNonNull;

import dev.frieze.automata.Automaton;
import dev.frieze.automata.Pairs;
import dev.frieze.automata.Transducer;
import dev.frieze.automata.Word;
import dev.frieze.automata.pushdown.Move;
import dev.frieze.automata.pushdown.Pushdown;
import dev.frieze.model.Budget;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Words, and runs of automata on them. */
public final class Brute {
  public static final Budget BUDGET = Budget.ofMachine();

  private Brute() {}

  public static List<Word> words(int letters, int length) {
    List<Word> words = List.of(Word.of());
    for (int i = 0; i < length; i++) {
      words =
          words.stream()
              .flatMap(word -> IntStream.range(0, letters).mapToObj(a -> word.concat(Word.of(a))))
              .toList();
    }
    return words;
  }

  /** Shortest first. */
  public static List<Word> wordsUpTo(int letters, int length) {
    return IntStream.rangeClosed(0, length)
        .boxed()
        .flatMap(n -> words(letters, n).stream())
        .toList();
  }

  public static boolean accepts(Automaton automaton, Word word) {
    BitSet states = new BitSet();
    Arrays.stream(automaton.starts()).forEach(states::set);
    for (int symbol : word.toArray()) {
      BitSet next = new BitSet();
      states.stream()
          .forEach(
              state ->
                  automaton.forEachEdge(
                      state, (label, to) -> next.set(to, next.get(to) || label == symbol)));
      states = next;
    }
    return states.stream().anyMatch(automaton::accepts);
  }

  public static Set<Word> images(Transducer transducer, Word word) {
    List<Move> moves =
        Arrays.stream(transducer.pairs().symbols())
            .mapToObj(pair -> new Move(pair, Move.Kind.STAY, 0))
            .toList();
    Map<Integer, Move> byPair = moves.stream().collect(Collectors.toMap(Move::pair, move -> move));
    return runs(transducer.pairs(), pair -> requireNonNull(byPair.get(pair)), word).stream()
        .map(Run::written)
        .collect(Collectors.toSet());
  }

  /**
   * A run so far.
   *
   * @param heights of the stack, after each letter
   */
  public record Run(int state, Word written, Word stack, Word heights) {}

  /** The accepting runs of a pushdown on a word. */
  public static Set<Run> runs(Pushdown pushdown, Word word) {
    return runs(pushdown.control(), pushdown.moves()::get, word);
  }

  private static Set<Run> runs(Automaton control, IntFunction<Move> moves, Word word) {
    Set<Run> runs =
        Arrays.stream(control.starts())
            .mapToObj(start -> new Run(start, Word.of(), Word.of(), Word.of()))
            .collect(Collectors.toSet());
    for (int letter : word.toArray()) {
      Set<Run> next = new HashSet<>();
      for (Run run : runs) {
        control.forEachEdge(
            run.state(),
            (symbol, to) -> extend(run, moves.apply(symbol), letter, to).ifPresent(next::add));
      }
      runs = next;
    }
    runs.removeIf(run -> !control.accepts(run.state()) || run.stack().length() > 0);
    return runs;
  }

  private static Optional<Run> extend(Run run, Move move, int letter, int to) {
    Word stack = run.stack();
    int height = stack.length();
    if (Pairs.input(move.pair()) != letter
        || (move.kind() == Move.Kind.POP
            && (height == 0 || stack.at(height - 1) != move.symbol()))) {
      return Optional.empty();
    }
    Word after =
        switch (move.kind()) {
          case STAY -> stack;
          case PUSH -> stack.concat(Word.of(move.symbol()));
          case POP -> stack.slice(0, height - 1);
        };
    return Optional.of(
        new Run(
            to,
            run.written().concat(Word.of(Pairs.output(move.pair()))),
            after,
            run.heights().concat(Word.of(after.length()))));
  }
}
