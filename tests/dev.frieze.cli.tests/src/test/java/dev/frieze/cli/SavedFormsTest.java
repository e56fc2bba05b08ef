package dev.frieze.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.frieze.oracle.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** However a file of any format was saved, results and the places in messages are the same. */
class SavedFormsTest extends FolderCase {
  private static final Map<String, UnaryOperator<String>> FORMS =
      Map.of(
          "CRLF", text -> text.replace("\n", "\r\n"),
          "CR", text -> text.replace("\n", "\r"),
          "byte order mark", text -> "\uFEFF" + text,
          "tabs", text -> text.replace(' ', '\t'),
          "no final newline", String::stripTrailing,
          "decomposed", text -> Normalizer.normalize(text, Normalizer.Form.NFD));

  @ParameterizedTest
  @CsvSource({
    "token-mutex.frieze, idle",
    "herman.frieze, Turn",
    "imported/ring.txt, free",
    "imported/lock.txt, out"
  })
  void resultsAreTheSame(String example, String name) throws IOException {
    String text =
        Files.readString(Folders.EXAMPLES.resolve(example)).replaceAll("\\b" + name + "\\b", "été")
            + "// déjà vu\n";
    Run plain = check(text);
    assertThat(plain.status()).isZero();

    for (Map.Entry<String, UnaryOperator<String>> form : FORMS.entrySet()) {
      assertThat(check(form.getValue().apply(text))).as(form.getKey()).isEqualTo(plain);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      textBlock =
          """
          system S { $ }                          # 1:12
          system S { // é\\n  letters é\\n  valid $ } # 3:9
          model { // é\\n  systemTransitions $ }   # 2:21
          Initial {\\n  init: é;\\n  $ }            # 3:3
          """)
  void anErrorHasTheSamePlace(String text, String place) throws IOException {
    for (UnaryOperator<String> form : FORMS.values()) {
      assertThat(check(form.apply(text.replace("\\n", "\n"))).err())
          .startsWith(file() + ":" + place + ": expected");
    }
  }

  private Run check(String text) throws IOException {
    return Run.on(Files.writeString(file(), text), "check --threads 1");
  }

  private Path file() {
    return folder.resolve("my model.frieze");
  }
}
