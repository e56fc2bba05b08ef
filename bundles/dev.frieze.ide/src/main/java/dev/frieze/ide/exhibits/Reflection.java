package dev.frieze.ide.exhibits;

import dev.frieze.automata.AutomatonBuilder;
import dev.frieze.automata.Pairs;
import dev.frieze.automata.pushdown.Move;
import dev.frieze.automata.pushdown.MoveTable;
import dev.frieze.automata.pushdown.Pushdown;
import dev.frieze.model.Alphabet;
import dev.frieze.model.Budget;
import dev.frieze.model.Pattern;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The library's reflection as a pushdown, since no finite transducer reverses a word. Each letter
 * of the first half guesses its partner, and pushes what that must do.
 */
final class Reflection {
  /** It has two moves for each pair of letters. */
  private static final int MOST_LETTERS = 100;

  private Reflection() {}

  /** Nothing for any other pattern, and for a reflection of blocks. */
  static Optional<Pattern.Stacked> of(
      String name, Pattern pattern, Alphabet letters, Budget budget) {
    Pattern moved = pattern instanceof Pattern.Fixing fixing ? fixing.pattern() : pattern;
    if (!moved.equals(new Pattern.Permutation(Pattern.Shape.REFLECTION, 1))
        || letters.size() > MOST_LETTERS) {
      return Optional.empty();
    }
    List<String> symbols = new ArrayList<>();
    Pushdown whole = pushdown(letters, symbols, budget);
    Pushdown pushdown =
        pattern instanceof Pattern.Fixing fixing
            ? whole.fixing(fixing.positions(), letters.size(), budget)
            : whole;
    return Optional.of(new Pattern.Stacked(name, pushdown, symbols, true));
  }

  private static Pushdown pushdown(Alphabet letters, List<String> symbols, Budget budget) {
    MoveTable moves = new MoveTable();
    AutomatonBuilder builder = new AutomatonBuilder(budget);
    int down = builder.state();
    int up = builder.state();
    builder.start(down);
    builder.accept(up);
    builder.epsilon(down, up);
    for (int read = 0; read < letters.size(); read++) {
      builder.edge(down, moves.number(new Move(Pairs.of(read, read), Move.Kind.STAY, 0)), up);
      for (int partner = 0; partner < letters.size(); partner++) {
        int pair = Pairs.of(read, partner);
        builder.edge(down, moves.number(new Move(pair, Move.Kind.PUSH, symbols.size())), down);
        builder.edge(
            up, moves.number(new Move(Pairs.flip(pair), Move.Kind.POP, symbols.size())), up);
        symbols.add("s" + symbols.size());
      }
    }
    return moves.pushdown(builder.build());
  }
}
