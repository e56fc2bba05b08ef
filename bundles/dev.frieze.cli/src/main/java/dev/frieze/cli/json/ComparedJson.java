package dev.frieze.cli.json;

import com.google.gson.stream.JsonWriter;
import dev.frieze.analysis.Compared;
import java.io.IOException;
import java.util.List;

/** The fields that a comparison adds to its result. */
final class ComparedJson {
  private ComparedJson() {}

  /** Writes into the object that is open. */
  static void fields(JsonWriter writer, Compared compared) throws IOException {
    writer.name("states").value(compared.counts().stored());
    writer.name("peakStates").value(compared.counts().peak());
    writer.name("protocolInService").value(Json.name(compared.protocolInService()));
    if (compared.serviceInProtocol().isPresent()) {
      writer.name("serviceInProtocol").value(Json.name(compared.serviceInProtocol().get()));
    }
    List<Compared.Difference> differences = compared.differences();
    for (int i = 0; i < differences.size(); i++) {
      Compared.Difference difference = differences.get(i);
      writer.name(i == 0 ? "counterexample" : "converse").beginObject();
      writer.name("onlyIn").value(difference.onlyInProtocol() ? "protocol" : "service");
      writer.name("word").beginArray();
      for (String event : difference.word()) {
        writer.value(event);
      }
      writer.endArray();
      if (difference.run().isPresent()) {
        RunJson.fields(writer, difference.run().get());
      }
      writer.endObject();
    }
  }
}
