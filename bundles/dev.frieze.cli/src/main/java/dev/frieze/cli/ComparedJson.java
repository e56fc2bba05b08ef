package dev.frieze.cli;

import com.google.gson.JsonObject;
import dev.frieze.analysis.Compared;
import dev.frieze.model.Verdict;
import java.util.List;
import java.util.Locale;

/** The fields that a comparison adds to its result. */
final class ComparedJson {
  private ComparedJson() {}

  static void add(JsonObject json, Compared compared) {
    json.addProperty("states", compared.counts().stored());
    json.addProperty("peakStates", compared.counts().peak());
    json.addProperty("protocolInService", name(compared.protocolInService()));
    compared
        .serviceInProtocol()
        .ifPresent(verdict -> json.addProperty("serviceInProtocol", name(verdict)));
    List<Compared.Difference> differences = compared.differences();
    for (int i = 0; i < differences.size(); i++) {
      json.add(i == 0 ? "counterexample" : "converse", of(differences.get(i)));
    }
  }

  private static JsonObject of(Compared.Difference difference) {
    JsonObject json =
        difference
            .run()
            .filter(run -> difference.onlyInProtocol())
            .map(RunJson::of)
            .orElseGet(JsonObject::new);
    json.add("word", AutomatonJson.strings(difference.word()));
    json.addProperty("onlyIn", difference.onlyInProtocol() ? "protocol" : "service");
    return json;
  }

  private static String name(Verdict verdict) {
    return verdict instanceof Verdict.Unknown
        ? "unknown"
        : verdict.toString().toLowerCase(Locale.ROOT);
  }
}
