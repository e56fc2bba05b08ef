package dev.frieze.language.peers;

import static java.util.Objects.requireNonNull;

import dev.frieze.automata.Tracks;
import dev.frieze.automata.Word;
import dev.frieze.language.text.Diagnostic;
import dev.frieze.language.text.Requirements;
import dev.frieze.language.text.StateBlock;
import dev.frieze.model.Condition;
import dev.frieze.model.Goal;
import dev.frieze.model.Requirement;
import dev.frieze.model.SourceRange;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;

/** Reads a SymmetryProver file. Its options become one goal. */
final class SymmetryParser {
  private static final List<String> OPTIONS =
      List.of(
          "statesGuessing",
          "validConfigurations",
          "forcedSymmetryInstances",
          "forcedSymmetryGenerators",
          "impossible",
          "outputBoundedLetters",
          "off");

  /** What each switch drops. {@code copycat} only prunes redundant states, which no result has. */
  private static final Map<String, List<Condition>> SWITCHES =
      new TreeMap<>(
          Map.of(
              "automorphism", List.of(Condition.HOMOMORPHISM),
              "injectiveinput", List.of(Condition.FUNCTION),
              "injectiveoutput", List.of(Condition.INJECTIVE),
              "inputUniversal", List.of(Condition.TOTAL),
              "outputUniversal", List.of(Condition.SURJECTIVE),
              "parikh", List.of(Condition.COUNTS),
              "permutative", List.of(Condition.PERMUTATION),
              "copycat", List.of()));

  private final Tokens tokens;
  private final BlockParser blocks;
  private final Consumer<Diagnostic> warnings;
  private final Set<Condition> conditions = EnumSet.allOf(Condition.class);
  private final List<Requirement> forced = new ArrayList<>();
  private final List<Requirement> bounded = new ArrayList<>();
  private SourceRange boundedRange = new SourceRange(0, 0);
  private Optional<StateBlock> valid = Optional.empty();
  private Optional<Goal.Sizes> hint = Optional.empty();

  SymmetryParser(Tokens tokens, Consumer<Diagnostic> warnings) {
    this.tokens = tokens;
    this.blocks = new BlockParser(tokens);
    this.warnings = warnings;
  }

  PeerFile file(String name) {
    SourceRange heading = tokens.range();
    tokens.expect("model", "{");
    SourceRange stepsHeading = tokens.range();
    tokens.expect("systemTransitions");
    StateBlock steps = blocks.block(Tracks.TWO, stepsHeading).copying(blocks.alphabet().size());
    while (!tokens.take("}")) {
      option();
    }
    Set<Requirement> requirements = new LinkedHashSet<>(conditions);
    requirements.addAll(forced);
    if (!conditions.contains(Condition.COUNTS)) {
      requirements.addAll(bounded);
    } else if (!bounded.isEmpty()) {
      warnings.accept(
          Diagnostic.warning(
              boundedRange, "outputBoundedLetters is ignored unless 'parikh' is off"));
    }
    Goal goal = new Goal("Pattern", List.copyOf(requirements), hint, heading);
    return new PeerFile(
        name,
        blocks.alphabet(),
        steps,
        valid,
        Optional.empty(),
        Optional.empty(),
        Optional.of(goal),
        tokens.comments(),
        heading);
  }

  private void option() {
    SourceRange range = tokens.range();
    String option = tokens.keyword("an option", OPTIONS);
    if (option.equals("validConfigurations")) {
      valid = Optional.of(blocks.automaton(range));
      return;
    }
    if (option.equals("impossible")) {
      tokens.expect("pairs");
    }
    tokens.expect(":");
    switch (option) {
      case "statesGuessing" -> sizes();
      case "forcedSymmetryInstances" -> tokens.list(this::instance, ";");
      case "forcedSymmetryGenerators" -> tokens.list(this::generator, ";");
      case "impossible" -> tokens.list(this::pair, ";");
      case "outputBoundedLetters" -> {
        bounded.clear();
        boundedRange = range;
        tokens.list(() -> bounded.add(new Requirement.Bounded(blocks.letter())), ";");
      }
      default ->
          tokens.list(
              () ->
                  requireNonNull(SWITCHES.get(tokens.keyword("a switch", SWITCHES.keySet())))
                      .forEach(conditions::remove),
              ";");
    }
  }

  private void sizes() {
    SourceRange first = tokens.range();
    int least = tokens.count();
    tokens.expect("..");
    hint = Optional.of(Requirements.sizes(least, tokens.count(), tokens.since(first)));
    tokens.expect(";");
  }

  private void instance() {
    SourceRange first = tokens.range();
    tokens.expect("(");
    Word input = word(",");
    Word output = word(")");
    forced.add(Requirements.instance(input, output, tokens.since(first)));
  }

  private Word word(String closing) {
    IntList letters = new IntArrayList();
    while (tokens.atName()) {
      letters.add(blocks.letter());
    }
    tokens.expect(closing);
    return Word.of(letters.toIntArray());
  }

  private void generator() {
    SourceRange first = tokens.range();
    tokens.expect("(");
    int length = tokens.count();
    tokens.expect(",");
    List<List<Integer>> cycles = new ArrayList<>();
    while (tokens.take("(")) {
      List<Integer> cycle = new ArrayList<>();
      while (!tokens.take(")")) {
        cycle.add(tokens.count());
      }
      if (!cycle.isEmpty()) {
        cycles.add(cycle);
      }
      tokens.take(",");
    }
    tokens.expect(")");
    forced.add(Requirements.generator(length, cycles, tokens.since(first)));
  }

  private void pair() {
    tokens.expect("(");
    int input = blocks.letter();
    tokens.expect(",");
    forced.add(new Requirement.Forbidden(input, blocks.letter()));
    tokens.expect(")");
  }
}
