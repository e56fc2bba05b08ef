package dev.frieze.language.lowering;

import dev.frieze.automata.Allowance;
import dev.frieze.automata.Automaton;
import dev.frieze.automata.AutomatonBuilder;
import dev.frieze.automata.Tracks;
import dev.frieze.automata.pushdown.Heights;
import dev.frieze.automata.pushdown.Move;
import dev.frieze.automata.pushdown.MoveTable;
import dev.frieze.automata.pushdown.Pushdown;
import dev.frieze.language.parsing.Nodes;
import dev.frieze.language.syntax.Accept;
import dev.frieze.language.syntax.Block;
import dev.frieze.language.syntax.Choice;
import dev.frieze.language.syntax.Edge;
import dev.frieze.language.syntax.Expression;
import dev.frieze.language.syntax.Label;
import dev.frieze.language.syntax.Line;
import dev.frieze.language.syntax.PushdownText;
import dev.frieze.language.syntax.Repetition;
import dev.frieze.language.syntax.Sequence;
import dev.frieze.language.syntax.Start;
import dev.frieze.language.syntax.State;
import dev.frieze.language.syntax.Step;
import dev.frieze.language.text.Diagnostic;
import dev.frieze.language.text.Refusal;
import dev.frieze.language.text.StateBlock;
import dev.frieze.model.Pattern;
import dev.frieze.model.SourceRange;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Turns expressions and blocks into automata, by Thompson's construction. */
public final class Expressions {
  private static final int BYTES_PER_SYMBOL = 32;

  private final Sides sides;
  private final Consumer<Diagnostic> warnings;
  private final Allowance allowance;

  public Expressions(Sides sides, Consumer<Diagnostic> warnings, Allowance allowance) {
    this.sides = sides;
    this.warnings = warnings;
    this.allowance = allowance;
  }

  public Automaton automaton(Expression expression, Tracks tracks) {
    if (expression instanceof Block block) {
      return block(block, label -> sides.symbols(label.getStep(), tracks));
    }
    AutomatonBuilder builder = new AutomatonBuilder(allowance);
    int start = builder.state();
    int end = builder.state();
    builder.start(start);
    builder.accept(end);
    join(builder, start, expression, end, tracks);
    return builder.build();
  }

  Pattern.Stacked pushdown(PushdownText text) {
    MoveTable moves = new MoveTable();
    Map<String, Integer> stack = new LinkedHashMap<>();
    Automaton control =
        block(
            text.getBlock(),
            label -> {
              String name = label.getPushed() != null ? label.getPushed() : label.getPopped();
              Move.Kind kind =
                  name == null
                      ? Move.Kind.STAY
                      : label.getPushed() != null ? Move.Kind.PUSH : Move.Kind.POP;
              int symbol = name == null ? 0 : stack.computeIfAbsent(name, unused -> stack.size());
              return sides
                  .symbols(label.getStep(), Tracks.TWO)
                  .map(pair -> moves.number(new Move(pair, kind, symbol)));
            });
    Pushdown pushdown = moves.pushdown(control);
    Heights heights = Heights.of(pushdown, allowance);
    if (heights instanceof Heights.Ambiguous runs) {
      throw new Refusal(
          Nodes.nameRange(text),
          text.getName()
              + " is not height-unambiguous: at length "
              + runs.one().size()
              + " one accepting run has the stack heights "
              + runs.one()
              + " and another "
              + runs.other()
              + "; position and length alone must fix the height");
    }
    return new Pattern.Stacked(
        text.getName(),
        pushdown,
        List.copyOf(stack.keySet()),
        heights instanceof Heights.Unambiguous);
  }

  /**
   * Leads from one state to another by an expression, with no edge into the first or out of the
   * last.
   */
  private void join(
      AutomatonBuilder builder, int from, Expression expression, int to, Tracks tracks) {
    if (expression instanceof Step step) {
      sides.symbols(step, tracks).forEach(symbol -> builder.edge(from, symbol, to));
    } else if (expression instanceof Choice choice) {
      choice.getOptions().forEach(option -> join(builder, from, option, to, tracks));
    } else if (expression instanceof Sequence sequence) {
      int state = from;
      for (Expression part : sequence.getParts()) {
        int next = builder.state();
        join(builder, state, part, next, tracks);
        state = next;
      }
      builder.epsilon(state, to);
    } else if (expression instanceof Repetition repetition) {
      repeat(builder, from, repetition, to, tracks);
    } else if (expression instanceof Block) {
      builder.embed(from, automaton(expression, tracks), to);
    } else {
      builder.epsilon(from, to);
    }
  }

  private void repeat(
      AutomatonBuilder builder, int from, Repetition repetition, int to, Tracks tracks) {
    List<String> operators = repetition.getOperators();
    int before = builder.state();
    int after = builder.state();
    builder.epsilon(from, before);
    join(builder, before, repetition.getBody(), after, tracks);
    builder.epsilon(after, to);
    if (operators.contains("*") || operators.contains("+")) {
      builder.epsilon(after, before);
    }
    if (operators.contains("*") || operators.contains("?")) {
      builder.epsilon(from, to);
    }
  }

  private Automaton block(Block block, Function<Label, IntStream> symbols) {
    List<StateBlock.Mention> starts = new ArrayList<>();
    List<StateBlock.Mention> accepting = new ArrayList<>();
    List<StateBlock.Arrow> arrows = new ArrayList<>();
    long[] bytes = {0};
    for (Line line : block.getLines()) {
      if (line instanceof Start start) {
        start.getStates().forEach(state -> starts.add(mention(state)));
      } else if (line instanceof Accept accept) {
        accept.getStates().forEach(state -> accepting.add(mention(state)));
      } else if (line instanceof Edge edge) {
        IntList all = new IntArrayList();
        for (Label label : edge.getLabels()) {
          symbols
              .apply(label)
              .forEach(
                  symbol -> {
                    allowance.permit(bytes[0] += BYTES_PER_SYMBOL);
                    all.add(symbol);
                  });
        }
        arrows.add(
            new StateBlock.Arrow(
                mention(edge.getFrom()), mention(edge.getTo()), edge.getLabels().isEmpty(), all));
      }
    }
    return new StateBlock(
            starts, accepting, arrows, new SourceRange(Nodes.range(block).offset(), 1))
        .build(warnings, allowance);
  }

  private static StateBlock.Mention mention(State state) {
    return new StateBlock.Mention(state.getName(), Nodes.range(state));
  }
}
