package dev.frieze.cli.json;

import com.google.gson.JsonObject;
import com.google.gson.stream.JsonWriter;
import dev.frieze.model.process.Instance;
import dev.frieze.model.process.Move;
import dev.frieze.model.process.Run;
import dev.frieze.model.process.Valuation;
import java.io.IOException;
import java.util.Map;
import java.util.Optional;

/** A run of a process model as the {@code counterexample} of a result. */
final class RunJson {
  private RunJson() {}

  /** Writes into the object that is open. */
  static void fields(JsonWriter writer, Run run) throws IOException {
    Instance instance = run.instance();
    JsonObject json = new JsonObject();
    JsonObject parameters = new JsonObject();
    instance.parameters().forEach(parameters::addProperty);
    Optional.ofNullable(instance.parameters().get("n"))
        .or(
            () ->
                instance.system().families().stream()
                    .filter(family -> !family.single())
                    .map(family -> (long) instance.size(family))
                    .findFirst())
        .ifPresent(size -> json.addProperty("length", size));
    json.add("parameters", parameters);
    json.add("start", values(Valuation.of(instance, run.states().get(0))));
    run.loop().ifPresent(step -> json.addProperty("loop", step));
    Json.fields(writer, json);
    writer.name("steps").beginArray();
    for (int step = 0; step < run.moves().size(); step++) {
      writer.jsonValue(step(run, step).toString());
    }
    writer.endArray();
  }

  private static JsonObject step(Run run, int step) {
    Move move = run.moves().get(step);
    JsonObject json = new JsonObject();
    addMove(json, move);
    move.rule()
        .event()
        .ifPresent(
            event -> json.addProperty("event", run.instance().system().events().name(event)));
    if (step + 1 < run.states().size()) {
      json.add(
          "changes",
          values(
              Valuation.changes(
                  run.instance(), run.states().get(step), run.states().get(step + 1))));
    } else {
      json.addProperty("fails", true);
    }
    return json;
  }

  static void addMove(JsonObject json, Move move) {
    json.addProperty("process", move.processName());
    json.addProperty("rule", move.rule().name());
    if (!move.rule().parameters().isEmpty()) {
      json.add("arguments", Json.strings(move.arguments()));
    }
  }

  static JsonObject values(Map<String, String> values) {
    JsonObject json = new JsonObject();
    values.forEach(json::addProperty);
    return json;
  }
}
