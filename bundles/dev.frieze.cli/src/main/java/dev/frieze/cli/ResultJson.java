package dev.frieze.cli;

import static java.util.stream.Collectors.joining;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.stream.JsonWriter;
import dev.frieze.analysis.Compared;
import dev.frieze.analysis.Evidence;
import dev.frieze.analysis.FoundPushdown;
import dev.frieze.analysis.GeneratedGroup;
import dev.frieze.analysis.NamedGroup;
import dev.frieze.analysis.Partitions;
import dev.frieze.analysis.Proved;
import dev.frieze.analysis.Result;
import dev.frieze.automata.Word;
import dev.frieze.language.text.Source;
import dev.frieze.model.Alphabet;
import dev.frieze.model.Claim;
import dev.frieze.model.SourceRange;
import dev.frieze.model.Verdict;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Results in the form that {@code --json} promises. */
final class ResultJson {
  private ResultJson() {}

  /** Runs are written step by step: as a tree, one that a sweep found may not fit in its heap. */
  static void print(List<Map.Entry<Input, Result>> results, PrintWriter out) {
    try {
      JsonWriter writer = new JsonWriter(out);
      writer.beginObject().name("results").beginArray();
      for (Map.Entry<Input, Result> entry : results) {
        fields(writer.beginObject(), of(entry.getKey(), entry.getValue()));
        Evidence evidence = entry.getValue().evidence();
        if (evidence instanceof Evidence.Counterexample found) {
          RunJson.fields(writer.name("counterexample").beginObject(), found.run());
          writer.endObject();
        } else if (evidence instanceof Compared compared) {
          ComparedJson.fields(writer, compared);
        }
        writer.endObject();
      }
      writer.endArray().endObject();
      out.println();
    } catch (IOException impossible) {
      throw new UncheckedIOException(impossible);
    }
  }

  /** Writes into the object that is open. */
  static void fields(JsonWriter writer, JsonObject json) throws IOException {
    for (Map.Entry<String, JsonElement> field : json.entrySet()) {
      writer.name(field.getKey()).jsonValue(field.getValue().toString());
    }
  }

  private static JsonObject of(Input input, Result result) {
    Claim claim = result.claim();
    JsonObject json = new JsonObject();
    json.addProperty("kind", claim.kind().name().toLowerCase(Locale.ROOT));
    json.addProperty("name", claim.name());
    String verdict = result.verdict().toString().toLowerCase(Locale.ROOT);
    if (result.verdict() instanceof Verdict.Unknown) {
      json.addProperty("verdict", "unknown");
      json.addProperty("reason", verdict);
    } else {
      json.addProperty("verdict", verdict);
      json.addProperty(
          "scope", result.scope() == Result.Scope.ALL_SIZES ? "all sizes" : "instance");
    }
    if (result.isWarning()) {
      json.addProperty("warning", true);
    }
    json.addProperty("file", input.source().name());
    json.addProperty("line", input.source().position(claim.range().offset()).line());
    json.addProperty(
        "message",
        result.headline() + result.details().stream().map(line -> "\n" + line).collect(joining()));
    result.culprit().ifPresent(culprit -> json.add("culprit", culprit(input.source(), culprit)));
    if (result.evidence() instanceof Partitions partitions) {
      AnnotationJson.add(json, partitions, input.source());
    } else if (result.evidence() instanceof NamedGroup group) {
      json.addProperty("description", group.name());
      json.addProperty("order", group.order());
    }
    addEvidence(json, result.evidence(), input.analysis().alphabet());
    return json;
  }

  private static JsonObject culprit(Source source, Evidence.Culprit culprit) {
    JsonObject json = place(source, culprit.range());
    json.addProperty("message", culprit.reason());
    return json;
  }

  static JsonObject place(Source source, SourceRange range) {
    Source.Position position = source.position(range.offset());
    JsonObject json = new JsonObject();
    json.addProperty("line", position.line());
    json.addProperty("column", position.column());
    json.addProperty("text", source.text().substring(range.offset(), range.end()));
    return json;
  }

  private static void addEvidence(JsonObject json, Evidence evidence, Alphabet alphabet) {
    JsonObject part = new JsonObject();
    if (evidence instanceof Evidence.Found found) {
      found.description().ifPresent(words -> json.addProperty("description", words));
      found
          .transducer()
          .ifPresent(pattern -> json.add("transducer", AutomatonJson.of(pattern, alphabet)));
    } else if (evidence instanceof FoundPushdown found) {
      json.add("pushdown", AutomatonJson.of(found.pattern(), alphabet));
    } else if (evidence instanceof Proved proved) {
      json.add("certificate", ProofJson.of(proved.proof(), proved.letters()));
    } else if (evidence instanceof GeneratedGroup group) {
      json.add("group", ProofJson.of(group));
    } else if (evidence instanceof Evidence.Contradiction contradiction) {
      json.add("contradiction", AutomatonJson.strings(contradiction.requirements()));
    } else if (evidence instanceof Evidence.Preserves preserves) {
      JsonObject invariants = new JsonObject();
      preserves.invariants().forEach(invariants::addProperty);
      preserves.initial().ifPresent(kept -> part.addProperty("initial", kept));
      part.add("invariants", invariants);
      json.add("preserves", part);
    } else if (evidence instanceof Evidence.Witness witness) {
      part.addProperty("length", witness.words().get(0).length());
      part.addProperty("condition", witness.condition());
      part.add("words", words(witness.words(), alphabet));
      part.add("images", words(witness.images(), alphabet));
      witness.action().ifPresent(action -> part.addProperty("action", action));
      json.add("counterexample", part);
    } else if (evidence instanceof Evidence.BrokenStep step) {
      json.add("counterexample", BrokenStepJson.of(step));
    } else if (evidence instanceof Evidence.Counts counts) {
      json.addProperty("states", counts.states());
      json.addProperty("peakStates", counts.peakStates());
    } else if (evidence instanceof Evidence.Trace trace) {
      part.addProperty("length", trace.start().length());
      part.add("start", AutomatonJson.strings(alphabet.names(trace.start())));
      part.add(
          "steps", AutomatonJson.array(trace.steps().stream().map(step -> step(step, alphabet))));
      json.add("counterexample", part);
    }
  }

  private static JsonObject step(Evidence.Step step, Alphabet alphabet) {
    JsonObject json = new JsonObject();
    json.addProperty("action", step.action());
    json.add("word", AutomatonJson.strings(alphabet.names(step.word())));
    return json;
  }

  private static JsonArray words(List<Word> words, Alphabet alphabet) {
    return AutomatonJson.array(
        words.stream().map(word -> AutomatonJson.strings(alphabet.names(word))));
  }
}
