package dev.frieze.language.peers;

import dev.frieze.automata.Tracks;
import dev.frieze.language.text.StateBlock;
import dev.frieze.model.SourceRange;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads a safety-prover file. Its options steer that tool's search and change no answer. */
final class SafetyParser {
  private static final List<String> RANGES =
      List.of("automatonStateGuessing", "transducerStateGuessing", "initAutomatonStateGuessing");
  private static final List<String> NUMBERS =
      List.of("explicitChecksUntilLength", "logLevel", "parallel");
  private static final List<String> OTHERS =
      List.of(
          "symmetries",
          "closedUnderTransitions",
          "useRankingFunctions",
          "monolithicWitness",
          "noPrecomputedInvariant");
  private static final List<String> OPTIONS =
      Stream.of(RANGES, NUMBERS, OTHERS).flatMap(List::stream).toList();

  private final Tokens tokens;
  private final BlockParser blocks;

  SafetyParser(Tokens tokens) {
    this.tokens = tokens;
    this.blocks = new BlockParser(tokens);
  }

  PeerFile file(String name) {
    StateBlock initial = blocks.automaton(heading("Initial"));
    if (tokens.take("closedUnderTransitions")) {
      tokens.expect(";");
    }
    BlockParser.Parsed transition = blocks.block(Tracks.TWO, heading("Transition"));
    StateBlock bad = blocks.automaton(heading("Bad"));
    StateBlock steps = transition.copying(blocks.alphabet().size());
    while (!tokens.atEnd()) {
      option();
      if (!tokens.atEnd()) {
        tokens.expect(";");
      }
    }
    return new PeerFile(
        name,
        blocks.alphabet(),
        steps,
        Optional.empty(),
        Optional.of(initial),
        Optional.of(bad),
        Optional.empty(),
        tokens.comments(),
        initial.range());
  }

  private SourceRange heading(String word) {
    SourceRange range = tokens.range();
    tokens.expect(word);
    return range;
  }

  private void option() {
    String option = tokens.keyword("an option", OPTIONS);
    if (RANGES.contains(option) || NUMBERS.contains(option)) {
      tokens.expect(":");
      tokens.numeral();
    }
    if (RANGES.contains(option)) {
      tokens.expect("..");
      tokens.numeral();
    }
    if (option.equals("symmetries")) {
      tokens.expect(":");
      while (tokens.atName()) {
        symmetry();
        tokens.take(",");
      }
    }
  }

  private void symmetry() {
    if (tokens
        .keyword("a symmetry", List.of("rotation", "rotationStartingWith"))
        .equals("rotationStartingWith")) {
      tokens.expect("{");
      tokens.list(blocks::letter, "}");
    }
  }
}
