package dev.frieze.cli.json;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import dev.frieze.analysis.Evidence;
import dev.frieze.model.process.Instance;
import dev.frieze.model.process.State;
import dev.frieze.model.process.Valuation;
import java.util.List;

/** A step of a process model and its image, as the {@code counterexample} of a symmetry. */
final class BrokenStepJson {
  private BrokenStepJson() {}

  static JsonObject of(Evidence.BrokenStep step) {
    JsonObject json = new JsonObject();
    json.addProperty("length", step.size());
    json.addProperty("condition", "homomorphism");
    JsonObject parameters = new JsonObject();
    step.instance().parameters().forEach(parameters::addProperty);
    json.add("parameters", parameters);
    RunJson.addMove(json, step.move());
    json.add("states", states(step.instance(), step.states()));
    json.add("images", states(step.instance(), step.images()));
    return json;
  }

  private static JsonArray states(Instance instance, List<State> states) {
    return Json.array(states.stream().map(state -> RunJson.values(Valuation.of(instance, state))));
  }
}
