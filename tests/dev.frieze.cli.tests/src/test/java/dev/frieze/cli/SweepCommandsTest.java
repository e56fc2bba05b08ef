package dev.frieze.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.w3c.dom.Element;

/** {@code compare} and {@code explore --sweep}, as their users see them. */
class SweepCommandsTest extends FolderCase {
  private static final String WRAPPING = Run.example("stop-and-wait.frieze");
  private static final String SILENT = Run.example("bulk-transfer.frieze");
  private static final String QUEUE = Run.example("sliding-window/service.frieze");

  /** A counter that emits on each step, and twice at its end. */
  private static final String LATE_FAULT =
      """
      system Late {
        param n: 1.. = 3
        process P {
          var x: 0..n = 0
          var y: 0..3 = 0
          rule idle when y < 3 { y := y + 1 }
          rule step when x < n emits a { x := x + 1; y := 0 }
          rule slip when x == n emits b { }
        }
        invariant short = P.x < n
        progress P.x
        service a* | b
      }
      """;

  @ParameterizedTest
  @CsvSource({"stop-and-wait,numbers,175", "bulk-transfer,segments,150"})
  void thePeakDoesNotGrowWithTheModel(String model, String size, int perLayer) {
    for (String command : List.of("compare", "explore --sweep", "compare --one-way")) {
      List<JsonObject> results =
          Stream.of(100, 1000)
              .map(
                  n ->
                      last(
                          run(
                              command + " -p slots=4 -p " + size + "=" + n,
                              Run.example(model + ".frieze"))))
              .toList();
      assertThat(results.get(1).get("verdict").getAsString()).isEqualTo("holds");
      assertThat(results.get(1).get("states").getAsInt())
          .isBetween(1000 * perLayer, 1100 * perLayer);
      assertThat(results.get(1).get("peakStates")).isEqualTo(results.get(0).get("peakStates"));
      assertThat(results.get(1).get("peakStates").getAsInt()).isLessThan(2 * perLayer);
    }
  }

  @Test
  void withoutASweepEveryStateIsStoredOnceAndCheckDecidesTheService() {
    JsonObject plain = last(run("compare --no-sweep", WRAPPING));
    assertThat(plain.get("states").getAsInt()).isEqualTo(360);
    assertThat(plain.get("peakStates").getAsInt()).isEqualTo(360);
    assertThat(Run.of("check", SILENT).out()).contains("service holds at segments=6, slots=2");
  }

  @ParameterizedTest
  @CsvSource({"too-few-numbers,protocol,5,fails,holds", "stuck-at-wrap,service,16,holds,fails"})
  void eachFaultOfTheCaseStudyBreaksOneDirection(
      String name, String side, int length, String protocolInService, String serviceInProtocol) {
    String file = Run.example("sliding-window/" + name + ".frieze");
    Run run = run("compare", file, "--service", QUEUE);
    JsonObject result = last(run);
    JsonObject found = result.getAsJsonObject("counterexample");
    assertThat(run.status()).isEqualTo(1);
    assertThat(result.get("protocolInService").getAsString()).isEqualTo(protocolInService);
    assertThat(result.get("serviceInProtocol").getAsString()).isEqualTo(serviceInProtocol);
    assertThat(found.get("onlyIn").getAsString()).isEqualTo(side);
    assertThat(found.getAsJsonArray("word")).hasSize(length);
    assertThat(found.has("steps")).isEqualTo(side.equals("protocol"));
  }

  @Test
  void counterexamplesSurviveDeletion() throws IOException {
    String file = write(LATE_FAULT.replace("a* | b", "a* | a b b b b"));
    JsonObject compared = last(run("compare --one-way -p n=20000", file));
    assertThat(compared.getAsJsonObject("counterexample").getAsJsonArray("word")).hasSize(20_001);
    assertThat(compared.get("peakStates").getAsInt()).isLessThan(10);

    JsonObject broken = run("explore --sweep -p n=20000", file).results().get(0);
    assertThat(broken.getAsJsonObject("counterexample").getAsJsonArray("steps")).hasSize(20_000);
  }

  @Test
  void bothDirectionsAreReportedTheShorterFirst() throws IOException {
    JsonObject result = last(run("compare", write(LATE_FAULT)));
    assertThat(result.getAsJsonObject("counterexample").get("word")).hasToString("[\"b\"]");
    assertThat(result.getAsJsonObject("converse").get("word"))
        .hasToString("[\"a\",\"a\",\"a\",\"b\"]");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "stop-and-wait|numbers|Sender.current",
        "bulk-transfer|segments|Receiver.got",
      })
  void aMeasureIsDerivedAndNamedAndAPoorOneIsSaidToBe(String model, String size, String measure)
      throws IOException {
    String text = Files.readString(Path.of(Run.example(model + ".frieze")));
    String line = "progress " + measure;
    JsonObject derived = last(run("compare -p " + size + "=300", write(text.replace(line, ""))));
    assertThat(derived.get("message").getAsString()).contains("; derived").doesNotContain("little");
    assertThat(derived.get("peakStates").getAsInt()).isLessThan(200);
    for (String poor : List.of("progress 0", "progress 0 - " + measure)) {
      Run run = Run.of("explore", "--sweep", "-p", size + "=50", write(text.replace(line, poor)));
      assertThat(run.status()).isZero();
      assertThat(run.out()).contains("The measure saved little");
    }
  }

  @Test
  void symmetryReducesOnlyAsFarAsItPreservesTheMeasure() throws IOException {
    String jobs =
        "system Jobs { process W[6] { var x: 0..2 = 0 rule work when x < 2 { x := x + 1 } } progress %s }";
    String symmetric = write(jobs.formatted("count w: W | w.x == 2"));
    String pinned = write(jobs.formatted("W[0].x"));
    assertThat(last(run("explore --sweep", symmetric)).get("states").getAsInt()).isEqualTo(28);
    assertThat(last(run("explore --sweep", pinned)).get("states").getAsInt()).isEqualTo(3 * 21);
  }

  @Test
  void aFailureOfEitherModelIsReportedInItsOwnFile() throws IOException {
    String good = write("system G { process P { rule r emits a { } } }");
    String bad = write("system B { process P { var x: 0..2 = 0 rule r emits a { x := x + 1 } } }");
    for (Run run :
        List.of(run("compare", good, "--service", bad), run("compare", bad, "--service", good))) {
      assertThat(run.status()).isEqualTo(1);
      assertThat(run.results().get(0).get("kind").getAsString()).isEqualTo("error");
      assertThat(run.results().get(0).get("file").getAsString()).isEqualTo(bad);
      assertThat(last(run).get("verdict").getAsString()).isEqualTo("unknown");
    }
  }

  @Test
  void badInputIsLocatedAndAOneSidedEventIsOnlyAWarning() throws IOException {
    String protocol = write("system P { param n: 1.. = 1\n process P { rule r emits send { } } }");
    Run none = Run.of("compare", protocol);
    assertThat(none.status()).isEqualTo(2);
    assertThat(none.err()).startsWith(protocol + ":1:8: there is no service").contains("^");

    Run measure = Run.of("compare", write(LATE_FAULT.replace("progress P.x", "progress P.x > 0")));
    assertThat(measure.status()).isEqualTo(2);
    assertThat(measure.err()).contains(":11:12: a measure of progress is an integer");

    String service = write("system S {\n\n process P { rule r emits sent { } } }");
    Run oneSided = Run.of("compare", protocol, "--service", service, "-p", "n=2");
    assertThat(oneSided.status()).isEqualTo(1);
    assertThat(oneSided.err())
        .contains(protocol + ":2:", "never allows 'send'", service + ":3:", "emits 'sent'");
    assertThat(Run.of("compare", protocol, "--service", service, "-p", "m=2").status())
        .isEqualTo(2);
    assertThat(Run.of("compare", Run.example("herman.frieze")).err()).contains("word-level");
  }

  @Test
  void aFileWithoutRulesLendsItsServiceLine() throws IOException {
    String service = write("system S { service (send deliver)* }");
    assertThat(Run.of("compare", WRAPPING, "--service", service).status()).isZero();
    assertThat(Run.of("compare", SILENT, "--service", service).status()).isEqualTo(1);
  }

  @Test
  void runningOutOfTimeIsUnknownAndAPropertyIsNotForASweep() throws IOException {
    Run late = run("compare --timeout 0.3 -p numbers=1000000000", WRAPPING);
    assertThat(late.status()).isEqualTo(3);
    assertThat(late.field("reason")).isEqualTo("\"time\"");
    String property = write("system S { process P { rule r { } } property p = AG true }");
    assertThat(run("explore --sweep", property).results().get(1).get("reason").getAsString())
        .isEqualTo("method");
  }

  @Test
  void thePlotIsAnImageAndNeverReplacesAModel() throws Exception {
    Path plot = folder.resolve("plot.svg");
    for (String command : List.of("compare", "compare --no-sweep", "explore --sweep")) {
      assertThat(run(command, WRAPPING, "--plot", plot.toString()).status()).isZero();
      Element image =
          DocumentBuilderFactory.newInstance()
              .newDocumentBuilder()
              .parse(plot.toFile())
              .getDocumentElement();
      assertThat(image.getTextContent())
          .contains("StopAndWait at numbers=8", "transient", "stored");
      assertThat(image.getElementsByTagName("polygon").getLength()).isEqualTo(3);
      Files.delete(plot);
    }
    for (String refused : List.of("model.frieze", "absent/plot.svg")) {
      assertThat(run("compare", WRAPPING, "--plot", folder.resolve(refused).toString()).status())
          .isEqualTo(2);
    }
    assertThat(run("explore", WRAPPING, "--plot", plot.toString()).err()).contains("add --sweep");
    assertThat(folder).isEmptyDirectory();
  }

  private static Run run(String words, String... more) {
    return Run.of(
        Stream.concat(Stream.of((words + " --json").split(" ")), Stream.of(more))
            .toArray(String[]::new));
  }

  private static JsonObject last(Run run) {
    return run.results().get(run.results().size() - 1);
  }
}
