package dev.frieze.cli.json;

import com.google.gson.JsonObject;
import dev.frieze.analysis.GeneratedGroup;
import dev.frieze.model.Alphabet;
import dev.frieze.model.Proof;

/** Proofs and groups as JSON. */
public final class ProofJson {
  private ProofJson() {}

  public static JsonObject of(Proof proof, Alphabet letters) {
    JsonObject json = new JsonObject();
    if (proof instanceof Proof.Abstraction abstraction) {
      json.add("abstraction", AutomatonJson.of(abstraction.map(), letters));
      json.add("erasing", Json.strings(abstraction.padding().stream().map(letters::name).toList()));
    } else {
      json.add("invariant", AutomatonJson.words(proof.automaton(), letters));
    }
    return json;
  }

  static JsonObject of(GeneratedGroup group) {
    JsonObject json = new JsonObject();
    group.name().ifPresent(name -> json.addProperty("name", name));
    json.add("instances", Json.array(group.instances().stream().map(ProofJson::of)));
    return json;
  }

  private static JsonObject of(GeneratedGroup.Orders orders) {
    JsonObject json = new JsonObject();
    json.addProperty("length", orders.length());
    json.addProperty("words", orders.words());
    json.addProperty("generated", orders.generated());
    json.addProperty("automorphisms", orders.actual());
    return json;
  }
}
