package dev.frieze.ide.exhibits;

import dev.frieze.automata.Automaton;
import dev.frieze.language.parsing.Nodes;
import dev.frieze.language.syntax.Accept;
import dev.frieze.language.syntax.Block;
import dev.frieze.language.syntax.Edge;
import dev.frieze.language.syntax.Line;
import dev.frieze.language.syntax.Start;
import dev.frieze.language.syntax.State;
import dev.frieze.language.text.StateBlock;
import dev.frieze.language.text.StateBlock.Mention;
import dev.frieze.model.Budget;
import dev.frieze.model.SourceRange;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Recovers what a block called its states, which an automaton forgets. The same block with each
 * edge labelled by its target builds the same states, and then the labels name them.
 */
final class StateNames {
  private final List<Mention> starts = new ArrayList<>();
  private final List<Mention> accepting = new ArrayList<>();
  private final List<StateBlock.Arrow> arrows = new ArrayList<>();
  private final List<Mention> targets = new ArrayList<>();

  /** Where each state's first edge is written. */
  private final Map<String, Mention> sources = new HashMap<>();

  private StateNames() {}

  /** One for each state of the block's automaton; nothing if a state was dropped as useless. */
  static Optional<List<Mention>> of(Block block, Automaton built, Budget budget) {
    StateNames names = new StateNames();
    block.getLines().forEach(names::add);
    return names.of(built, Nodes.range(block), budget);
  }

  private void add(Line line) {
    if (line instanceof Start start) {
      start.getStates().forEach(state -> starts.add(mention(state)));
    } else if (line instanceof Accept accept) {
      accept.getStates().forEach(state -> accepting.add(mention(state)));
    } else if (line instanceof Edge edge) {
      Mention from = mention(edge.getFrom());
      Mention to = mention(edge.getTo());
      boolean epsilon = edge.getLabels().isEmpty();
      sources.putIfAbsent(from.name(), from);
      arrows.add(
          new StateBlock.Arrow(from, to, epsilon, epsilon ? List.of() : List.of(targets.size())));
      targets.add(to);
    }
  }

  private Optional<List<Mention>> of(Automaton built, SourceRange range, Budget budget) {
    Automaton twin = new StateBlock(starts, accepting, arrows, range).build(warning -> {}, budget);
    Set<String> seen = new HashSet<>();
    List<Mention> first = starts.stream().filter(start -> seen.add(start.name())).toList();
    if (twin.states() != built.states() || twin.starts().length != first.size()) {
      return Optional.empty();
    }
    // The start states come first, in the order of the text.
    Mention[] names = Arrays.copyOf(first.toArray(Mention[]::new), twin.states());
    IntStream.range(0, twin.edges())
        .forEach(e -> names[twin.target(e)] = targets.get(twin.symbol(e)));
    return Optional.of(
        Arrays.stream(names).map(it -> sources.getOrDefault(it.name(), it)).toList());
  }

  private static Mention mention(State state) {
    return new Mention(state.getName(), Nodes.range(state));
  }
}
