package dev.frieze.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.frieze.oracle.Folders;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** What one command line printed and returned. */
record Run(int status, String out, String err) {
  static Run of(String... arguments) {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    int status =
        Frieze.run(
            new Console(new PrintWriter(out), new PrintWriter(err), false, () -> false), arguments);
    return new Run(status, out.toString(), err.toString());
  }

  /** The words of a line, then any further paths, and then a file. */
  static Run on(Path file, String line, Path... paths) {
    return of(
        Stream.of(Stream.of(line.split(" ")), Stream.of(paths), Stream.of(file))
            .flatMap(words -> words.map(Object::toString))
            .toArray(String[]::new));
  }

  static String example(String name) {
    return Folders.EXAMPLES.resolve(name).toString();
  }

  List<JsonObject> results() {
    return JsonParser.parseString(out).getAsJsonObject().getAsJsonArray("results").asList().stream()
        .map(JsonElement::getAsJsonObject)
        .toList();
  }

  /** One field of the only result, as JSON. */
  String field(String name) {
    assertThat(results()).hasSize(1);
    return String.valueOf(results().get(0).get(name));
  }
}
