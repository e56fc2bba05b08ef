package dev.frieze.analysis.wording;

import dev.frieze.analysis.Prose;
import dev.frieze.model.process.Instance;
import dev.frieze.model.process.Move;
import dev.frieze.model.process.Run;
import dev.frieze.model.process.State;
import dev.frieze.model.process.Storage;
import dev.frieze.model.process.Valuation;
import dev.frieze.model.process.Variable;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.stream.IntStream;

/** A run as text: the initial values, then the process, rule and changes of each step. */
final class RunLines {
  private static final int WIDTH = 100;

  /** Of a run that is longer than this, only the ends are given. */
  private static final int LONGEST = 1000;

  private static final int END = 50;

  private RunLines() {}

  static List<String> of(Run run) {
    List<Move> moves = run.moves();
    int numbers = String.valueOf(moves.size()).length();
    List<Move> shown =
        IntStream.range(0, moves.size())
            .filter(step -> isShown(run, step))
            .mapToObj(moves::get)
            .toList();
    int names = widest(shown, Move::processName);
    int calls = widest(shown, move -> call(run, move));
    List<String> lines =
        new ArrayList<>(wrapped("  initially ", initial(run.instance(), run.states().get(0))));
    for (int step = 0; step < moves.size(); step++) {
      if (run.loop().equals(OptionalInt.of(step))) {
        lines.add("  and then for ever:");
      }
      if (!isShown(run, step)) {
        if (step == END) {
          lines.add("  … " + Prose.count(moves.size() - 2L * END, "step") + ", which --json lists");
        }
        continue;
      }
      String number = String.valueOf(step + 1);
      String head =
          " ".repeat(2 + numbers - number.length())
              + number
              + "  "
              + padded(moves.get(step).processName(), names)
              + padded(call(run, moves.get(step)), calls);
      lines.addAll(wrapped(head, effect(run, step)));
    }
    if (run.loop().equals(OptionalInt.of(moves.size()))) {
      lines.add("  and then it is deadlocked for ever");
    }
    return lines;
  }

  private static boolean isShown(Run run, int step) {
    int steps = run.moves().size();
    return steps <= LONGEST || step < END || step >= steps - END;
  }

  private static String call(Run run, Move move) {
    OptionalInt event = move.rule().event();
    return move.call()
        + (event.isEmpty()
            ? ""
            : " emits " + run.instance().system().events().name(event.getAsInt()));
  }

  private static List<String> effect(Run run, int step) {
    if (step + 1 == run.states().size()) {
      return List.of("(fails)");
    }
    List<String> changes =
        items(
            Valuation.changes(run.instance(), run.states().get(step), run.states().get(step + 1)));
    return changes.isEmpty() ? List.of("(changes nothing)") : changes;
  }

  /** Empty queues are left out, and a variable whose cells all agree is given once. */
  private static List<String> initial(Instance instance, State state) {
    List<String> items = new ArrayList<>();
    for (Variable variable : instance.system().variables()) {
      Storage storage = instance.storage(variable);
      List<Integer> cells =
          IntStream.range(storage.base(), storage.base() + storage.cells()).boxed().toList();
      boolean uniform = cells.size() > 1 && cells.stream().map(state::code).distinct().count() == 1;
      for (int cell : uniform ? cells.subList(0, 1) : cells) {
        String name =
            uniform
                ? "all "
                    + variable.owner().map(family -> family.name() + ".").orElse("")
                    + variable.name()
                : storage.spell(storage.indicesOf(cell));
        items.add(name + " = " + storage.type().spell(storage.value(state.code(cell))));
      }
    }
    return items.isEmpty() ? List.of("every queue is empty") : items;
  }

  private static List<String> items(Map<String, String> values) {
    return values.entrySet().stream()
        .map(entry -> entry.getKey() + " = " + entry.getValue())
        .toList();
  }

  private static List<String> wrapped(String head, List<String> items) {
    List<String> lines = new ArrayList<>();
    String line = head + items.get(0);
    for (String item : items.subList(1, items.size())) {
      if (line.length() + item.length() > WIDTH) {
        lines.add(line + ",");
        line = " ".repeat(Table.width(head)) + item;
      } else {
        line += ", " + item;
      }
    }
    lines.add(line);
    return lines;
  }

  private static int widest(List<Move> moves, Function<Move, String> text) {
    return moves.stream().map(text).mapToInt(Table::width).max().orElse(0);
  }

  private static String padded(String text, int width) {
    return text + " ".repeat(width + 2 - Table.width(text));
  }
}
