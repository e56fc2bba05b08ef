package dev.frieze.cli;

import com.google.gson.stream.JsonWriter;
import dev.frieze.analysis.Compared;
import dev.frieze.model.Verdict;
import java.io.IOException;
import java.util.List;
import java.util.Locale;

/** The fields that a comparison adds to its result. */
final class ComparedJson {
  private ComparedJson() {}

  /** Writes into the object that is open. */
  static void fields(JsonWriter writer, Compared compared) throws IOException {
    writer.name("states").value(compared.counts().stored());
    writer.name("peakStates").value(compared.counts().peak());
    writer.name("protocolInService").value(name(compared.protocolInService()));
    if (compared.serviceInProtocol().isPresent()) {
      writer.name("serviceInProtocol").value(name(compared.serviceInProtocol().get()));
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

  private static String name(Verdict verdict) {
    return verdict instanceof Verdict.Unknown
        ? "unknown"
        : verdict.toString().toLowerCase(Locale.ROOT);
  }
}
