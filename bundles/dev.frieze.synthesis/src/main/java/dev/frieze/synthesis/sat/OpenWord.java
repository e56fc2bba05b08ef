package dev.frieze.synthesis.sat;

import dev.frieze.automata.Allowance;
import dev.frieze.automata.Automaton;
import dev.frieze.automata.Machine;
import dev.frieze.automata.Pairs;
import dev.frieze.automata.Samples;
import dev.frieze.automata.Tracks;
import dev.frieze.automata.Transducer;
import dev.frieze.automata.Word;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import it.unimi.dsi.fastutil.ints.IntRBTreeSet;
import it.unimi.dsi.fastutil.ints.IntSortedSet;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/**
 * A word whose letters the solver chooses: for each position and letter a literal, one of them
 * true.
 */
public final class OpenWord {
  private final int[][] literals;

  public OpenWord(int[][] literals) {
    this.literals = literals;
  }

  public static OpenWord fixed(Word word, int letters) {
    return new OpenWord(
        Arrays.stream(word.toArray())
            .mapToObj(letter -> only(letter, letters))
            .toArray(int[][]::new));
  }

  /** The literals of a choice that is already made. */
  public static int[] only(int chosen, int options) {
    int[] literals = new int[options];
    Arrays.fill(literals, Formula.FALSE);
    literals[chosen] = Formula.TRUE;
    return literals;
  }

  /** Some word of a language whose words all have the given length. */
  public static OpenWord among(
      Automaton words, int length, int letters, Formula formula, Allowance allowance) {
    int[] depths = Samples.depths(words);
    List<IntSortedSet> possible =
        Stream.<IntSortedSet>generate(IntRBTreeSet::new).limit(length).toList();
    for (int state = 0; state < words.states(); state++) {
      int depth = depths[state];
      words.forEachEdge(state, (letter, to) -> possible.get(depth).add(letter));
    }
    int[][] literals = new int[length][letters];
    for (int i = 0; i < length; i++) {
      Arrays.fill(literals[i], Formula.FALSE);
      int[] choice = formula.choice(possible.get(i).size());
      int[] options = possible.get(i).toIntArray();
      for (int option = 0; option < options.length; option++) {
        literals[i][options[option]] = choice[option];
      }
    }
    OpenWord word = new OpenWord(literals);
    word.keepIn(words, formula, allowance);
    return word;
  }

  public int length() {
    return literals.length;
  }

  /** The same literals, with the positions after a prefix in reverse. */
  public OpenWord reflected(int fixed) {
    int[][] mirrored = new int[length()][];
    Arrays.setAll(mirrored, i -> literals[i < fixed ? i : length() - 1 - (i - fixed)]);
    return new OpenWord(mirrored);
  }

  /** The literal that says which letter stands at a position. */
  public int has(int position, int letter) {
    return literals[position][letter];
  }

  /** The letters that may stand at a position. */
  public int[] options(int position) {
    IntList options = new IntArrayList();
    for (int letter = 0; letter < literals[position].length; letter++) {
      if (literals[position][letter] != Formula.FALSE) {
        options.add(letter);
      }
    }
    return options.toIntArray();
  }

  /** Demands that this be a word of a language. */
  public void keepIn(Automaton language, Formula formula, Allowance allowance) {
    keepIn(language, this, Tracks.ONE, formula, allowance);
  }

  /** Demands that a relation hold between this word and another. */
  public void relate(Transducer relation, OpenWord output, Formula formula, Allowance allowance) {
    keepIn(relation.pairs(), output, Tracks.TWO, formula, allowance);
  }

  /** Demands that this word differ from another. */
  public void differFrom(OpenWord other, Formula formula) {
    for (int i = 0; i < length(); i++) {
      int position = i;
      if (Arrays.stream(options(i))
          .allMatch(letter -> other.has(position, letter) == Formula.FALSE)) {
        return;
      }
    }
    int[] differs = formula.variables(length());
    formula.clause(differs);
    for (int i = 0; i < length(); i++) {
      for (int letter : options(i)) {
        formula.clause(-differs[i], -has(i, letter), -other.has(i, letter));
      }
    }
  }

  /** Unrolls the automaton along the word. Each state that holds must go on to one that holds. */
  private void keepIn(
      Automaton language, OpenWord lower, Tracks tracks, Formula formula, Allowance allowance) {
    int[][] symbols = new int[length()][];
    Arrays.setAll(
        symbols,
        i ->
            tracks == Tracks.ONE
                ? options(i)
                : Arrays.stream(options(i))
                    .flatMap(a -> Arrays.stream(lower.options(i)).map(b -> Pairs.of(a, b)))
                    .toArray());
    Automaton layers =
        Machine.of(
                Machine.tuples(language.starts(), new int[1]),
                state -> state[1] == length() && language.accepts(state[0]),
                (state, moves) -> {
                  for (int symbol : state[1] < length() ? symbols[state[1]] : new int[0]) {
                    language.forEachTarget(
                        state[0], symbol, to -> moves.add(symbol, to, state[1] + 1));
                  }
                })
            .build(allowance)
            .minimal(allowance);
    formula.clause(layers.isEmpty() ? Formula.FALSE : Formula.TRUE);
    int[] depths = Samples.depths(layers);
    int[] width = new int[length() + 1];
    Arrays.stream(depths).forEach(depth -> width[depth]++);
    int[] holds = new int[layers.states()];
    Arrays.setAll(holds, state -> width[depths[state]] == 1 ? Formula.TRUE : formula.variable());
    for (int state = 0; state < layers.states(); state++) {
      int i = depths[state];
      for (int symbol : i < length() ? symbols[i] : new int[0]) {
        int next = layers.next(state, symbol);
        int upper = has(i, tracks == Tracks.ONE ? symbol : Pairs.input(symbol));
        int also = tracks == Tracks.ONE ? Formula.TRUE : lower.has(i, Pairs.output(symbol));
        formula.clause(-holds[state], -upper, -also, next < 0 ? Formula.FALSE : holds[next]);
      }
    }
  }
}
