package dev.frieze.language.print;

import static java.util.stream.Collectors.joining;

import dev.frieze.automata.Automaton;
import dev.frieze.automata.Tracks;
import dev.frieze.automata.Transducer;
import dev.frieze.language.text.StateBlock;
import dev.frieze.model.Alphabet;
import dev.frieze.model.Labels;
import dev.frieze.model.SourceRange;
import dev.frieze.model.Spelling;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;

/** Writes automata and transducers in the block form, with the edges between two states merged. */
public final class Blocks {
  private static final SourceRange NOWHERE = new SourceRange(0, 0);

  private Blocks() {}

  /** A {@code transducer} member. */
  public static String transducer(String name, Transducer transducer, Alphabet alphabet) {
    return "transducer " + Spelling.name(name) + " " + of(transducer.pairs(), Tracks.TWO, alphabet);
  }

  /** The block of an automaton. */
  public static String of(Automaton automaton, Tracks tracks, Alphabet alphabet) {
    if (automaton.isEmpty()) {
      return braced(List.of("start q0"));
    }
    List<StateBlock.Arrow> arrows = new ArrayList<>();
    for (int state = 0; state < automaton.states(); state++) {
      StateBlock.Mention from = mention(state);
      automaton.forEachEdge(
          state,
          (symbol, to) ->
              arrows.add(new StateBlock.Arrow(from, mention(to), false, List.of(symbol))));
    }
    StateBlock block =
        new StateBlock(
            mentions(automaton.starts()), mentions(automaton.acceptingStates()), arrows, NOWHERE);
    return of(block, tracks, alphabet, state -> List.of());
  }

  /**
   * A block, from its opening brace to its closing one.
   *
   * @param comments those that go above the line which mentions a state
   */
  public static String of(
      StateBlock block,
      Tracks tracks,
      Alphabet alphabet,
      Function<SourceRange, List<String>> comments) {
    Alphabet spelled = Spelling.alphabet(alphabet);
    List<String> lines = new ArrayList<>();
    Consumer<StateBlock.Mention> comment = state -> lines.addAll(comments.apply(state.range()));
    block.starts().forEach(comment);
    lines.add("start " + names(block.starts()));
    block.accepting().forEach(comment);
    if (!block.accepting().isEmpty()) {
      lines.add("accept " + names(block.accepting()));
    }
    Map<String, List<StateBlock.Arrow>> merged = new LinkedHashMap<>();
    for (StateBlock.Arrow arrow : block.arrows()) {
      merged
          .computeIfAbsent(
              names(List.of(arrow.from())) + " -> " + names(List.of(arrow.to())),
              ends -> new ArrayList<>())
          .add(arrow);
    }
    merged.forEach(
        (ends, arrows) -> {
          arrows.forEach(arrow -> comment.accept(arrow.from()));
          if (arrows.stream().anyMatch(StateBlock.Arrow::epsilon)) {
            lines.add(ends);
          }
          List<Integer> symbols =
              arrows.stream().flatMap(arrow -> arrow.symbols().stream()).toList();
          if (!symbols.isEmpty()) {
            lines.add(
                ends
                    + " : "
                    + (tracks == Tracks.ONE
                        ? Labels.ofLetters(symbols, spelled)
                        : String.join(", ", Labels.ofPairs(symbols, spelled))));
          }
        });
    return braced(lines);
  }

  /** Lines between braces, indented. */
  public static String braced(List<String> lines) {
    return String.join("\n", lines)
        .lines()
        .map(line -> line.isEmpty() ? "\n" : "  " + line + "\n")
        .collect(joining("", "{\n", "}"));
  }

  private static String names(List<StateBlock.Mention> states) {
    return states.stream()
        .map(state -> Spelling.name(state.name()))
        .distinct()
        .collect(joining(", "));
  }

  private static List<StateBlock.Mention> mentions(int[] states) {
    return Arrays.stream(states).mapToObj(Blocks::mention).toList();
  }

  private static StateBlock.Mention mention(int state) {
    return new StateBlock.Mention("q" + state, NOWHERE);
  }
}
