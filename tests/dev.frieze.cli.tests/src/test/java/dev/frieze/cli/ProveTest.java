package dev.frieze.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.google.gson.JsonObject;
import dev.frieze.oracle.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProveTest extends FolderCase {
  private static final Path PUBLISHED = Folders.SHARED.resolve("peers/safety");

  /** Safe up to five processes. */
  private static final String CROWD =
      """
      system Crowd {
        param n: 2.. = 3
        process P[n] {
          var pc: {out, in} = out
          rule enter when pc == out { pc := in }
        }
        invariant few = (count p: P | p.pc == in) <= 5
      }
      """;

  @Test
  void everyPublishedModelIsSafe() {
    assumeTrue(Files.isDirectory(PUBLISHED));
    assertThat(Folders.files(PUBLISHED))
        .isNotEmpty()
        .allSatisfy(
            file -> {
              Run run = Run.of("prove", file.toString(), "--json");
              assertThat(run.field("verdict") + run.field("scope"))
                  .isEqualTo("\"holds\"\"all sizes\"");
              assertThat(run.field("message").contains("no bad word can be spelt"))
                  .isEqualTo(file.endsWith("german-protocol.txt"));
            });
  }

  @ParameterizedTest
  @CsvSource({
    "resource-allocator, '', s0 -> p1 c/c;, 3, 4",
    "mux-array, '', r3 -> t1 q10/q20;, 2, 4",
    "bakery, '', r2 -> r2 C/C;, 2, 3",
    "herman-ring, s2 -> s1 N/T;, s2 -> s1 N/N;, 2, 1"
  })
  void anUnsafeEditGetsItsSmallestCounterexample(
      String model, String old, String edge, int length, int steps) throws IOException {
    assumeTrue(Files.isDirectory(PUBLISHED));
    String text = Files.readString(PUBLISHED.resolve(model + ".txt"));
    String edited =
        old.isEmpty()
            ? text.replaceFirst("(?s)(\nTransition \\{.*?;)", "$1 " + edge)
            : text.replace(old, edge);

    Run run = Run.of("prove", write(edited));

    assertThat(run.status()).isEqualTo(1);
    assertThat(run.out()).contains("fails at length " + length + ", after " + steps + " step");
  }

  @ParameterizedTest
  @CsvSource({
    "beans.frieze, learning, an inductive invariant",
    "beans.frieze, widening, an inductive invariant",
    "beans.frieze, abstraction, a finite abstraction",
    "token-mutex.frieze, auto, an inductive invariant",
    "token-mutex.frieze, abstraction, a finite abstraction"
  })
  void aPrintedProofReadsBackAndADamagedOneIsRejected(String example, String engine, String kind)
      throws IOException {
    Run found = Run.of("prove", Run.example(example), "--engine", engine);
    assertThat(found.out()).contains("holds, for all sizes", "Proved by " + kind);
    String proof = found.out().lines().skip(2).collect(joining("\n"));
    String model = Files.readString(Path.of(Run.example(example)));

    Run sound = Run.of("check", write(with(model, proof)));
    Run damaged = Run.of("check", write(with(model, proof.replaceFirst("accept .*", ""))));

    assertThat(sound.status()).isZero();
    assertThat(sound.out()).contains("Proof proves ").containsPattern("Proved by \\w+Proof");
    assertThat(damaged.status()).isEqualTo(1);
    assertThat(damaged.out()).contains("Proof does not prove", "holds, for all sizes");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "invariant P proves one = b a*; it lacks an initial word",
        "invariant P proves one = any*; it has a bad word",
        "invariant P proves one = a* | b a*; a step leaves it",
        "transducer P proves one erasing a = a*; it is not total",
        "transducer P proves one erasing a, b = (any/any)*; it is not a function",
        "transducer P proves one erasing a = any*; it writes 'b' without bound",
        "transducer P proves one erasing a = (any/a)*; its abstract system reaches a bad word",
        "invariant P proves ome = a*; there is no invariant 'ome' to prove",
        "invariant one proves one = a*; 'one' is declared twice",
        "invariant P proves one erasing a = a*; only an abstraction erases letters"
      })
  void aWrongCertificateIsToldWhy(String certificate, String why) throws IOException {
    String model =
        "system S { letters a, b initial a* action put = a* a/b a* invariant one = a* b? a* }";

    Run run = Run.of("check", write(with(model, certificate)));

    assertThat(run.status()).isIn(1, 2);
    assertThat(run.out() + run.err()).contains(why);
  }

  @ParameterizedTest
  @CsvSource({
    "valid b* initial a+ invariant i = b, nothing is initial",
    "initial a* invariant i = any*, no valid word breaks it",
    "initial a* invariant i = [a b]*, no step brings in",
    "initial c a* invariant i never b any*, no step puts first",
    "initial a a invariant i never a b b, nothing is initial at the length of any bad word"
  })
  void aVacuousProofSaysSo(String members, String why) throws IOException {
    Run run =
        Run.of(
            "prove",
            write("system S { letters a, b, c action s = any+ a/b any* " + members + " }"));

    assertThat(run.status()).isZero();
    assertThat(run.out()).contains("It holds vacuously", why);
  }

  @Test
  void pastTheLimitItNamesTheLengthsThatWereSearched() throws IOException {
    // As many a as b are made and taken, which no regular invariant can follow.
    String counting =
        """
        system S {
          letters o, a, b
          initial o*
          action make = any* o/a any* o/b any*
          action take = any* a/o any* b/o any*
          invariant paired never o* (a o*)+
        }
        """;

    Run run = Run.of("prove", write(counting), "--timeout", "2", "--json");

    assertThat(run.status()).isEqualTo(3);
    assertThat(run.field("reason")).isEqualTo("\"time\"");
    assertThat(run.field("message")).containsPattern("It holds at every length up to \\d+");
  }

  @Test
  void aProcessModelFailsAtItsSmallestSizeInCheckToo() throws IOException {
    for (String command : List.of("prove", "check")) {
      Run run = Run.of(command, write(CROWD));

      assertThat(run.status()).isEqualTo(1);
      assertThat(run.out()).contains("few fails at n=6, after 6 steps");
    }
  }

  @Test
  void nothingHoldsOfAModelThatFailsAtSomeSize() throws IOException {
    String failing =
        CROWD
            .replace("<= 5", ">= 0")
            .replace("{ pc := in }", "{ assert (count p: P | p.pc == in) < 4; pc := in }");

    Run proved = Run.of("prove", write(failing));
    Run checked = Run.of("check", write(failing));

    assertThat(proved.out()).contains("the model fails at n=5", "few is unknown");
    assertThat(checked.out()).contains("the model fails at n=5", "few holds at n=3");
    assertThat(List.of(proved.status(), checked.status())).containsOnly(1);
  }

  @Test
  void aModelWithoutWordsIsToldWhyAtTheLine() {
    Run run = Run.of("prove", Run.example("filter.frieze"));

    assertThat(run.status()).isEqualTo(3);
    assertThat(run.out()).containsPattern("filter.frieze:\\d+:\\d+: .* depends on n");
  }

  @Test
  void aProofIsDrawn() {
    Run run =
        Run.of("export", Run.example("beans.frieze"), "--format", "dot", "--name", "someWhite");

    assertThat(run.out()).contains("digraph", "The proof of someWhite");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "any* a/b b/a any* | b/a any* a/b | any* a/b any*; cyclic; rotation",
        "any* (a/b any* b | b any* a/b | b/a any* a | a any* b/a) any*; full, times a renaming; full|rename(a -> b, b -> a)",
        "any* a/b b any* | any* b a/b any*; a reflection; reflection"
      })
  void allNamesTheGroup(String steps, String group, String patterns) throws IOException {
    String model = "system S { letters a, b action s = " + steps + " }";

    List<JsonObject> results = Run.of("synthesize", write(model), "--all", "--json").results();

    assertThat(results.get(results.size() - 1).getAsJsonObject("group").get("name").getAsString())
        .isEqualTo(group);
    assertThat(results.subList(0, results.size() - 1))
        .extracting(result -> result.get("name").getAsString())
        .containsExactly(patterns.split("\\|"));
  }

  @Test
  void israeliJalfonIsDihedralWithNothingLeftOver() {
    Run run = Run.of("synthesize", Run.example("israeli-jalfon.frieze"), "--all");

    assertThat(run.status()).isZero();
    assertThat(run.out())
        .contains("rotation is a", "reflection is a", "dihedral, from 2", "Nothing is left over");
  }

  @Test
  void aSynthesisedPushdownReadsBackAsASymmetry() throws IOException {
    String file = Run.example("crossed-wires.frieze");
    String pushdown = Run.of("export", file, "--format", "frieze", "--name", "Mirror").out();
    String model = Files.readString(Path.of(file)).replace("synthesize Mirror", "symmetry Mirror");

    Run run = Run.of("verify", write(with(model, pushdown)));

    assertThat(pushdown).startsWith("pushdown Mirror {");
    assertThat(run.out()).contains("Mirror is a symmetry, for all sizes");
  }

  private static String with(String model, String member) {
    return model.substring(0, model.lastIndexOf('}')) + "\n" + member + "\n}";
  }
}
