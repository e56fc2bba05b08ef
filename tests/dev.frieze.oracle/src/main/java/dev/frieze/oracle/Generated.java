package dev.frieze.oracle;

import dev.frieze.automata.Automaton;
import dev.frieze.automata.AutomatonBuilder;
import dev.frieze.automata.Pairs;
import dev.frieze.automata.Transducer;
import dev.frieze.automata.Word;
import dev.frieze.automata.pushdown.Move;
import dev.frieze.automata.pushdown.MoveTable;
import dev.frieze.automata.pushdown.Pushdown;
import dev.frieze.model.Action;
import dev.frieze.model.Alphabet;
import dev.frieze.model.Pattern;
import dev.frieze.model.SourceRange;
import dev.frieze.model.WordSystem;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Makes automata, systems and patterns from a seed. Many of the systems have a symmetry by design.
 */
public final class Generated {
  public static final SourceRange NOWHERE = new SourceRange(0, 0);

  private final Random random;
  private final int letters;

  public Generated(long seed, int letters) {
    this.random = new Random(seed * 0x9E3779B97F4A7C15L);
    this.letters = letters;
  }

  public int below(int bound) {
    return random.nextInt(bound);
  }

  public Word word(int length) {
    return Word.tabulate(length, i -> below(letters));
  }

  public Automaton language(int states) {
    return automaton(states, states * letters + 1, () -> below(letters));
  }

  public Transducer transducer(int states) {
    return new Transducer(automaton(states, states * letters + 2, this::pair));
  }

  /** A bijection on all words: in each state, a renaming. */
  public Transducer bijection(int states) {
    AutomatonBuilder builder = builder(states);
    for (int state = 0; state < states; state++) {
      builder.accept(state);
      List<Integer> images = shuffled();
      for (int letter = 0; letter < letters; letter++) {
        builder.edge(state, Pairs.of(letter, images.get(letter)), below(states));
      }
    }
    return new Transducer(builder.build());
  }

  /** Any pushdown at all. */
  public Pushdown pushdown() {
    MoveTable table = new MoveTable();
    return table.pushdown(
        automaton(
            1 + below(3),
            5 + below(5),
            () -> {
              Move.Kind kind = pick(Move.Kind.values());
              return table.number(new Move(pair(), kind, kind == Move.Kind.STAY ? 0 : below(2)));
            }));
  }

  /** A reflection with a renaming, now and then with an edge too few or too many. */
  public Pushdown mirror() {
    MoveTable table = new MoveTable();
    AutomatonBuilder builder = builder(2);
    builder.accept(1);
    builder.epsilon(0, 1);
    List<Integer> rename = shuffled();
    for (int left = 0; left < letters; left++) {
      builder.edge(
          0, table.number(new Move(Pairs.of(left, rename.get(left)), Move.Kind.STAY, 0)), 1);
      for (int right = 0; right < letters; right++) {
        int symbol = left * letters + right;
        builder.edge(
            0,
            table.number(new Move(Pairs.of(left, rename.get(right)), Move.Kind.PUSH, symbol)),
            0);
        int fault = below(8 * letters * letters);
        if (fault != 0) {
          builder.edge(
              1,
              table.number(new Move(Pairs.of(right, rename.get(left)), Move.Kind.POP, symbol)),
              1);
        }
        if (fault == 1) {
          builder.edge(1, table.number(new Move(pair(), Move.Kind.POP, symbol)), 1);
        }
      }
    }
    return table.pushdown(builder.build());
  }

  /** A rotation, swap, reflection or full, perhaps in blocks or after a prefix. */
  public Pattern permutation() {
    return new Pattern.Permutation(pick(Pattern.Shape.values()), below(4) == 0 ? 2 : 1)
        .fixing(below(4) == 0 ? 1 + below(2) : 0);
  }

  public Pattern renaming() {
    return new Pattern.Renaming(
            below(5) == 0
                ? Stream.generate(() -> below(letters)).limit(letters).toList()
                : shuffled())
        .fixing(below(5) == 0 ? 1 : 0);
  }

  public WordSystem system() {
    int fixed = below(4) == 0 ? 1 : 0;
    int kind = below(5);
    List<Action> actions =
        IntStream.range(0, 1 + below(2))
            .mapToObj(i -> new Action("act" + i, action(kind, fixed), NOWHERE))
            .toList();
    return system(actions);
  }

  /**
   * Many rules of two positions, each way round as an action of its own, so that a symmetry takes
   * one action to others. Now and then one is missing.
   */
  public WordSystem crowdedSystem() {
    int kind = below(3);
    List<Action> actions = new ArrayList<>();
    for (int rules = 2 + below(8); rules > 0; rules--) {
      int one = pair();
      int other = pair();
      for (boolean back : List.of(false, true)) {
        AutomatonBuilder builder = builder(1);
        boolean wraps = back && kind == 1;
        rule(builder, 0, back ? other : one, back ? one : other, !wraps, wraps || kind == 2);
        if (below(24) > 0) {
          actions.add(new Action("act" + actions.size(), new Transducer(builder.build()), NOWHERE));
        }
      }
    }
    return system(actions);
  }

  private WordSystem system(List<Action> actions) {
    Automaton valid = below(4) == 0 ? language(1 + below(3)) : Automaton.universal(letters);
    Alphabet alphabet =
        new Alphabet(IntStream.range(0, letters).mapToObj(letter -> "l" + letter).toList());
    return new WordSystem(
        "Generated",
        alphabet,
        valid,
        Optional.of(language(2)),
        actions,
        List.of(),
        List.of(),
        NOWHERE);
  }

  /**
   * Arbitrary steps, or a rule of two positions: on a line, both ways, round a ring, or anywhere.
   */
  private Transducer action(int kind, int fixed) {
    if (kind == 0) {
      return transducer(1 + below(3));
    }
    AutomatonBuilder builder = builder(1);
    int start = 0;
    for (int i = 0; i < fixed; i++) {
      start = copy(builder, start, builder.state());
    }
    int one = pair();
    int other = pair();
    rule(builder, start, one, other, true, kind == 4);
    if (kind >= 2) {
      rule(builder, start, other, one, kind != 3, kind >= 3);
    }
    return new Transducer(builder.build());
  }

  private void rule(
      AutomatonBuilder builder, int start, int first, int second, boolean margins, boolean gap) {
    int before = builder.state();
    int between = builder.state();
    int after = builder.state();
    builder.epsilon(start, before);
    builder.edge(before, first, between);
    builder.edge(between, second, after);
    builder.accept(after);
    if (margins) {
      copy(builder, before, before);
      copy(builder, after, after);
    }
    if (gap) {
      copy(builder, between, between);
    }
  }

  private int copy(AutomatonBuilder builder, int from, int to) {
    IntStream.range(0, letters).forEach(letter -> builder.edge(from, Pairs.of(letter, letter), to));
    return to;
  }

  private <T> T pick(T[] options) {
    return options[below(options.length)];
  }

  private int pair() {
    return Pairs.of(below(letters), below(letters));
  }

  private List<Integer> shuffled() {
    List<Integer> images = new ArrayList<>(IntStream.range(0, letters).boxed().toList());
    Collections.shuffle(images, random);
    return images;
  }

  private Automaton automaton(int states, int edges, Supplier<Integer> symbol) {
    AutomatonBuilder builder = builder(states);
    builder.accept(below(states));
    builder.accept(below(states));
    for (int i = 0; i < edges; i++) {
      builder.edge(below(states), symbol.get(), below(states));
    }
    return builder.build();
  }

  private static AutomatonBuilder builder(int states) {
    AutomatonBuilder builder = new AutomatonBuilder(Brute.BUDGET);
    IntStream.range(0, states).forEach(state -> builder.state());
    builder.start(0);
    return builder;
  }
}
