package dev.frieze.language.peers;

import dev.frieze.automata.Pairs;
import dev.frieze.automata.Tracks;
import dev.frieze.language.text.Limits;
import dev.frieze.language.text.Refusal;
import dev.frieze.language.text.StateBlock;
import dev.frieze.model.Alphabet;
import dev.frieze.model.SourceRange;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Reads the automata and transducers that both formats share, and collects their letters. */
final class BlockParser {
  private final Tokens tokens;
  private final Map<String, Integer> letters = new LinkedHashMap<>();

  BlockParser(Tokens tokens) {
    this.tokens = tokens;
  }

  /** The letters named so far. */
  Alphabet alphabet() {
    return new Alphabet(List.copyOf(letters.keySet()));
  }

  int letter() {
    SourceRange range = tokens.range();
    int letter = letters.computeIfAbsent(tokens.name("a letter"), name -> letters.size());
    if (letter >= Limits.LETTERS) {
      throw new Refusal(range, "too many letters; the limit is " + Limits.LETTERS);
    }
    return letter;
  }

  /**
   * A block whose copying states are still to be given their edges.
   *
   * @param loops the states that copy every letter
   */
  record Parsed(StateBlock block, List<StateBlock.Mention> loops) {
    StateBlock copying(int letters) {
      List<Integer> copies =
          IntStream.range(0, letters).mapToObj(letter -> Pairs.of(letter, letter)).toList();
      List<StateBlock.Arrow> arrows = new ArrayList<>(block.arrows());
      loops.forEach(state -> arrows.add(new StateBlock.Arrow(state, state, false, copies)));
      return new StateBlock(block.starts(), block.accepting(), arrows, block.range());
    }
  }

  StateBlock automaton(SourceRange heading) {
    return block(Tracks.ONE, heading).block();
  }

  Parsed block(Tracks tracks, SourceRange heading) {
    tokens.expect("{", "init", ":");
    List<StateBlock.Mention> starts = List.of(state());
    tokens.expect(";");
    List<StateBlock.Arrow> arrows = new ArrayList<>();
    List<StateBlock.Mention> loops = new ArrayList<>();
    while (!tokens.take("accepting")) {
      if (tracks == Tracks.TWO && tokens.take("loop")) {
        tokens.expect(":");
        while (tokens.atName()) {
          loops.add(state());
          if (!tokens.take(",")) {
            break;
          }
        }
      } else if (tokens.atName()) {
        arrows.add(arrow(tracks));
      } else if (!tokens.at(";")) {
        throw tokens.unexpected("an edge or 'accepting'");
      }
      if (!tokens.at("accepting")) {
        tokens.expect(";");
      }
    }
    List<StateBlock.Mention> accepting = new ArrayList<>();
    tokens.expect(":");
    tokens.list(() -> accepting.add(state()), ";");
    tokens.expect("}");
    return new Parsed(new StateBlock(starts, accepting, arrows, heading), loops);
  }

  private StateBlock.Arrow arrow(Tracks tracks) {
    StateBlock.Mention from = state();
    tokens.expect("->");
    StateBlock.Mention to = state();
    if (!tokens.atName()) {
      return new StateBlock.Arrow(from, to, true, List.of());
    }
    int symbol = letter();
    if (tracks == Tracks.TWO) {
      tokens.expect("/");
      symbol = Pairs.of(symbol, letter());
    }
    return new StateBlock.Arrow(from, to, false, List.of(symbol));
  }

  private StateBlock.Mention state() {
    SourceRange range = tokens.range();
    return new StateBlock.Mention(tokens.name("a state"), range);
  }
}
