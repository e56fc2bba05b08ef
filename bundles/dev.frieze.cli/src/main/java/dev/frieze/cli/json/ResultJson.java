package dev.frieze.cli.json;

import static java.util.stream.Collectors.joining;

import com.google.gson.JsonArray;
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
import dev.frieze.model.Verdict;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Locale;

/** Results in the form that {@code --json} promises. */
public final class ResultJson {
  /** A result, with the text and the letters of its model. */
  public record Entry(Source source, Alphabet alphabet, Result result) {}

  private ResultJson() {}

  /** Runs are written step by step: as a tree, one that a sweep found may not fit in its heap. */
  public static void print(List<Entry> results, PrintWriter out) {
    try {
      JsonWriter writer = new JsonWriter(out);
      writer.beginObject().name("results").beginArray();
      for (Entry entry : results) {
        Json.fields(writer.beginObject(), of(entry.source(), entry.alphabet(), entry.result()));
        Evidence evidence = entry.result().evidence();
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

  private static JsonObject of(Source source, Alphabet alphabet, Result result) {
    Claim claim = result.claim();
    JsonObject json = new JsonObject();
    json.addProperty("kind", claim.kind().name().toLowerCase(Locale.ROOT));
    json.addProperty("name", claim.name());
    json.addProperty("verdict", Json.name(result.verdict()));
    if (result.verdict() instanceof Verdict.Unknown reason) {
      json.addProperty("reason", reason.name().toLowerCase(Locale.ROOT));
    } else {
      json.addProperty(
          "scope", result.scope() == Result.Scope.ALL_SIZES ? "all sizes" : "instance");
    }
    if (result.isWarning()) {
      json.addProperty("warning", true);
    }
    json.addProperty("file", source.name());
    json.addProperty("line", source.position(claim.range().offset()).line());
    json.addProperty(
        "message",
        result.headline() + result.details().stream().map(line -> "\n" + line).collect(joining()));
    result.culprit().ifPresent(culprit -> json.add("culprit", culprit(source, culprit)));
    if (result.evidence() instanceof Partitions partitions) {
      AnnotationJson.add(json, partitions, source);
    } else if (result.evidence() instanceof NamedGroup group) {
      json.addProperty("description", group.name());
      json.addProperty("order", group.order());
    }
    addEvidence(json, result.evidence(), alphabet);
    return json;
  }

  private static JsonObject culprit(Source source, Evidence.Culprit culprit) {
    JsonObject json = Json.place(source, culprit.range());
    json.addProperty("message", culprit.reason());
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
      json.add("contradiction", Json.strings(contradiction.requirements()));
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
      part.add("start", Json.strings(alphabet.names(trace.start())));
      part.add("steps", Json.array(trace.steps().stream().map(step -> step(step, alphabet))));
      json.add("counterexample", part);
    }
  }

  private static JsonObject step(Evidence.Step step, Alphabet alphabet) {
    JsonObject json = new JsonObject();
    json.addProperty("action", step.action());
    json.add("word", Json.strings(alphabet.names(step.word())));
    return json;
  }

  private static JsonArray words(List<Word> words, Alphabet alphabet) {
    return Json.array(words.stream().map(word -> Json.strings(alphabet.names(word))));
  }
}
