package dev.frieze.cli;

import static dev.frieze.cli.Run.example;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** {@code annotate}, the channel diagram's export, and the choice of a reduction. */
class PartialSymmetryTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      textBlock =
          """
          readers-writers # Proc.share     # [[0,1,2],[3,4,5]]         # index(self) < readers
          recovery        # Worker.backOff # [[0],[1],[2],[3],[4],[5]] # index(w) <= index(self)
          allocator       # Server.serve   # [[0,1],[2,3,4]]           # index(c) < urgent
          """)
  void oneRuleIsSplit(String model, String rule, String partition, String cause) {
    Run run = Run.of("annotate", example(model + ".frieze"), "--json");
    assertThat(run.status()).isZero();
    assertThat(run.results())
        .filteredOn(it -> it.get("name").getAsString().contains("."))
        .filteredOn(it -> it.getAsJsonArray("partition").size() > 1)
        .singleElement()
        .satisfies(
            split -> {
              assertThat(split.get("name").getAsString()).isEqualTo(rule);
              assertThat(split.get("partition")).hasToString(partition);
            });
    assertThat(Run.of("annotate", example(model + ".frieze")).out()).contains("\n  by " + cause);
  }

  @Test
  void aModelWithoutChannelsOrSymmetryIsAnswered() {
    assertThat(Run.of("annotate", example("recovery.frieze")).out())
        .contains("has 6 processes and no queues", "--reduction group is trivial");
  }

  @Test
  void aModelOfWordsIsRefused() {
    Run run = Run.of("annotate", example("herman.frieze"));
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains("no processes or channels");
  }

  @Test
  void exportDrawsTheChannelDiagram() {
    String file = example("allocator.frieze");
    assertThat(Run.of("export", file, "--format", "dot").out()).contains("request[Client[4]]");
    assertThat(Run.of("export", file, "--format", "svg").out()).contains("<svg", ">Server<");
    JsonObject json =
        JsonParser.parseString(Run.of("export", file, "--format", "json").out()).getAsJsonObject();
    assertThat(json.getAsJsonArray("nodes")).hasSize(16);
    assertThat(json.getAsJsonArray("links")).hasSize(20);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      textBlock =
          """
          readers-writers --reduction group                       #   52
          readers-writers --reduction group -p n=8 -p readers=4   #   95
          allocator --reduction group                             #   63
          allocator --reduction group -p n=8 -p urgent=4          #  145
          recovery --reduction group -p n=4                       #  360
          recovery --reduction adaptive                           #  128
          recovery -p n=12                                        # 1230
          philosophers                                            #   50
          """)
  void storesSoManyStates(String command, long states) {
    assertThat(states(command)).isEqualTo(states);
  }

  @Test
  void adaptiveStoresNoMoreThanGroup() {
    for (String model : List.of("readers-writers -p readers=5", "allocator -p urgent=5")) {
      assertThat(states(model + " -p n=12 --reduction adaptive"))
          .isLessThanOrEqualTo(states(model + " -p n=12 --reduction group"));
    }
  }

  @Test
  void adaptiveLeavesPropertiesUnknownAndSaysWhy() {
    Run run = Run.of("explore", example("phases.frieze"), "-p", "n=2", "--reduction", "adaptive");
    assertThat(run.status()).isEqualTo(3);
    assertThat(run.out()).contains("canDrain is unknown", "cannot decide CTL");
  }

  private static long states(String command) {
    String[] words = ("explore " + command + " --json").split(" ");
    words[1] = example(words[1] + ".frieze");
    Run run = Run.of(words);
    assertThat(run.status()).isZero();
    return run.results().get(run.results().size() - 1).get("states").getAsLong();
  }
}
