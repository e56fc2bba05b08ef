package dev.frieze.cli.json;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import dev.frieze.automata.Automaton;
import dev.frieze.automata.Pairs;
import dev.frieze.automata.Transducer;
import dev.frieze.automata.pushdown.Move;
import dev.frieze.model.Action;
import dev.frieze.model.Alphabet;
import dev.frieze.model.Descriptions;
import dev.frieze.model.Goal;
import dev.frieze.model.Invariant;
import dev.frieze.model.Pattern;
import dev.frieze.model.Symmetry;
import dev.frieze.model.WordSystem;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.IntFunction;

/** Automata, and whole models, as JSON. */
public final class AutomatonJson {
  private AutomatonJson() {}

  public static JsonObject of(WordSystem system) {
    Alphabet alphabet = system.alphabet();
    JsonObject json = new JsonObject();
    json.addProperty("name", system.name());
    json.add("letters", Json.strings(alphabet.letters()));
    json.add("valid", words(system.valid(), alphabet));
    system.initial().ifPresent(initial -> json.add("initial", words(initial, alphabet)));
    json.add(
        "actions", byName(system.actions(), Action::name, action -> of(action.steps(), alphabet)));
    json.add(
        "patterns",
        byName(system.patterns(), Pattern.Written::name, pattern -> of(pattern, alphabet)));
    json.add(
        "invariants",
        byName(
            system.claims(Invariant.class),
            Invariant::name,
            invariant -> {
              JsonObject words = words(invariant.words(), alphabet);
              words.addProperty("never", invariant.forbidden());
              return words;
            }));
    json.add(
        "symmetries",
        Json.strings(system.claims(Symmetry.class).stream().map(Symmetry::name).toList()));
    json.add(
        "goals",
        byName(
            system.claims(Goal.class),
            Goal::name,
            goal ->
                Json.strings(
                    goal.requirements().stream().map(r -> Descriptions.of(r, alphabet)).toList())));
    return json;
  }

  public static JsonObject of(Pattern.Written pattern, Alphabet alphabet) {
    if (!(pattern instanceof Pattern.Stacked stacked)) {
      return of(((Pattern.Regular) pattern).transducer(), alphabet);
    }
    return of(
        stacked.pushdown().control(),
        number -> {
          Move move = stacked.pushdown().moves().get(number);
          String effect =
              move.kind().name().toLowerCase(Locale.ROOT)
                  + (move.kind() == Move.Kind.STAY
                      ? ""
                      : " " + stacked.stackSymbols().get(move.symbol()));
          return List.of(
              alphabet.name(Pairs.input(move.pair())),
              alphabet.name(Pairs.output(move.pair())),
              effect);
        });
  }

  static JsonObject of(Transducer transducer, Alphabet alphabet) {
    return of(
        transducer.pairs(),
        pair -> List.of(alphabet.name(Pairs.input(pair)), alphabet.name(Pairs.output(pair))));
  }

  static JsonObject words(Automaton language, Alphabet alphabet) {
    return of(language, letter -> List.of(alphabet.name(letter)));
  }

  private static JsonObject of(Automaton automaton, IntFunction<List<String>> label) {
    JsonArray transitions = new JsonArray();
    for (int state = 0; state < automaton.states(); state++) {
      for (int edge = automaton.firstEdge(state); edge < automaton.endEdge(state); edge++) {
        JsonArray transition = new JsonArray();
        transition.add(state);
        label.apply(automaton.symbol(edge)).forEach(transition::add);
        transition.add(automaton.target(edge));
        transitions.add(transition);
      }
    }
    JsonObject json = new JsonObject();
    json.add("initial", Json.array(Arrays.stream(automaton.starts()).mapToObj(JsonPrimitive::new)));
    json.add(
        "accepting",
        Json.array(Arrays.stream(automaton.acceptingStates()).mapToObj(JsonPrimitive::new)));
    json.add("transitions", transitions);
    return json;
  }

  private static <T> JsonObject byName(
      List<T> members, Function<T, String> name, Function<T, JsonElement> value) {
    JsonObject json = new JsonObject();
    members.forEach(member -> json.add(name.apply(member), value.apply(member)));
    return json;
  }
}
