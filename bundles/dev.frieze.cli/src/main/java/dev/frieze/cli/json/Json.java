package dev.frieze.cli.json;

import static java.util.stream.Collectors.joining;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import com.google.gson.stream.JsonWriter;
import dev.frieze.language.text.Source;
import dev.frieze.model.SourceRange;
import dev.frieze.model.Verdict;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** The small pieces that every part of the JSON is made of. */
final class Json {
  private Json() {}

  static JsonArray array(Stream<? extends JsonElement> elements) {
    JsonArray array = new JsonArray();
    elements.forEachOrdered(array::add);
    return array;
  }

  static JsonArray strings(List<String> strings) {
    return array(strings.stream().map(JsonPrimitive::new));
  }

  static String name(Verdict verdict) {
    return verdict instanceof Verdict.Unknown
        ? "unknown"
        : verdict.toString().toLowerCase(Locale.ROOT);
  }

  static JsonObject place(Source source, SourceRange range) {
    Source.Position position = source.position(range.offset());
    JsonObject json = new JsonObject();
    json.addProperty("line", position.line());
    json.addProperty("column", position.column());
    json.addProperty(
        "text",
        source.text().substring(range.offset(), range.end()).lines().collect(joining("\n")));
    return json;
  }

  /** Writes into the object that is open. */
  static void fields(JsonWriter writer, JsonObject json) throws IOException {
    for (Map.Entry<String, JsonElement> field : json.entrySet()) {
      writer.name(field.getKey()).jsonValue(field.getValue().toString());
    }
  }
}
