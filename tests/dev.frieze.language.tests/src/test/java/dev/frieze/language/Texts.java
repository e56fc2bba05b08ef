package dev.frieze.language;

import dev.frieze.automata.Automaton;
import dev.frieze.language.parsing.FriezeText;
import dev.frieze.language.text.Source;
import dev.frieze.model.Goal;
import dev.frieze.model.Invariant;
import dev.frieze.model.Model;
import dev.frieze.model.Symmetry;
import dev.frieze.model.WordSystem;
import dev.frieze.model.process.Service;
import dev.frieze.oracle.Brute;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.eclipse.xtext.GrammarUtil;

/** Reads models from strings. */
final class Texts {
  private Texts() {}

  static WordSystem system(String text) {
    Reading reading = Models.read(new Source("test", text), Brute.BUDGET);
    return (WordSystem)
        reading.system().orElseThrow(() -> new AssertionError(reading.diagnostics()));
  }

  static WordSystem members(String members) {
    return system("system S { " + members + " }");
  }

  static Set<String> keywords() {
    return GrammarUtil.getAllKeywords(
        GrammarUtil.getGrammar(
            FriezeText.tolerant("system S {}", Brute.BUDGET).getRootNode().getGrammarElement()));
  }

  /** Each diagnostic as its severity, the text that it marks, and its message. */
  static List<String> diagnostics(String text) {
    return Models.read(new Source("test", text), Brute.BUDGET).diagnostics().stream()
        .map(
            found ->
                found.severity()
                    + " <"
                    + text.substring(found.range().offset(), found.range().end())
                    + "> "
                    + found.message())
        .toList();
  }

  /** What a text of either level means, wherever its parts stand. */
  static String meaning(String text) {
    Model model = Models.read(new Source("test", text), Brute.BUDGET).system().orElseThrow();
    return model instanceof WordSystem system
        ? meaning(system).toString()
        : model.toString().replaceAll("SourceRange\\[[^]]*]|Automaton@\\w+", "")
            + model.claims(Service.class).stream()
                .map(service -> canonical(service.words()))
                .toList();
  }

  /** What a model means, as a value that is equal for equal meanings. */
  static List<Object> meaning(WordSystem system) {
    return List.of(
        system.alphabet(),
        canonical(system.valid()),
        system.initial().map(Texts::canonical),
        system.actions().stream().map(action -> canonical(action.steps().pairs())).toList(),
        system.claims(Invariant.class).stream()
            .map(claim -> List.of(claim.forbidden(), canonical(claim.words())))
            .toList(),
        system.claims(Symmetry.class).stream().map(Symmetry::name).toList(),
        system.claims(Goal.class).stream()
            .map(goal -> List.of(goal.requirements(), goal.hint()))
            .toList());
  }

  private static List<Integer> canonical(Automaton language) {
    Automaton minimal = language.minimal(Brute.BUDGET);
    List<Integer> numbers = new ArrayList<>();
    for (int state = 0; state < minimal.states(); state++) {
      numbers.add(minimal.accepts(state) ? -1 : -2);
      minimal.forEachEdge(state, (symbol, to) -> numbers.addAll(List.of(symbol, to)));
    }
    return numbers;
  }
}
