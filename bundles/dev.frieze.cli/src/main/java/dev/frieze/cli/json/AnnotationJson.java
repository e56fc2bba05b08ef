package dev.frieze.cli.json;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import dev.frieze.analysis.Partitions;
import dev.frieze.language.text.Source;
import dev.frieze.model.process.ChannelDiagram;
import java.util.List;

/** Partitions and channel diagrams as JSON. */
public final class AnnotationJson {
  private AnnotationJson() {}

  static void add(JsonObject json, Partitions partitions, Source source) {
    partitions
        .subject()
        .ifPresent(
            family -> {
              json.addProperty("family", family.name());
              json.add("partition", cells(partitions.of(family)));
            });
    JsonObject all = new JsonObject();
    partitions.cells().forEach((family, cells) -> all.add(family.name(), cells(cells)));
    json.add("partitions", all);
    json.add(
        "splitBy",
        Json.array(partitions.splitters().stream().map(range -> Json.place(source, range))));
  }

  public static JsonObject of(ChannelDiagram diagram) {
    JsonObject json = new JsonObject();
    json.add("nodes", Json.array(diagram.nodes().stream().map(AnnotationJson::node)));
    json.add(
        "links", cells(diagram.links().stream().map(it -> List.of(it.from(), it.to())).toList()));
    return json;
  }

  private static JsonObject node(ChannelDiagram.Node node) {
    JsonObject json = new JsonObject();
    json.addProperty("name", node.name());
    json.addProperty("kind", node.isQueue() ? "queue" : "process");
    json.addProperty("orbit", node.orbit());
    return json;
  }

  private static JsonArray cells(List<List<Integer>> cells) {
    return Json.array(
        cells.stream().map(cell -> Json.array(cell.stream().map(JsonPrimitive::new))));
  }
}
