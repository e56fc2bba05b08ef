package dev.frieze.channels;

import static org.assertj.core.api.Assertions.assertThat;

import dev.frieze.language.Models;
import dev.frieze.language.Reading;
import dev.frieze.language.text.Source;
import dev.frieze.model.SourceRange;
import dev.frieze.model.process.Instance;
import dev.frieze.model.process.ProcessSystem;
import dev.frieze.oracle.Brute;
import java.util.Map;

/** Instances from the text of a model. */
final class Instances {

  private Instances() {}

  static Instance of(String text) {
    Reading reading = Models.read(new Source("m.frieze", text), Brute.BUDGET);
    assertThat(reading.system()).as("%s%s", text, reading.diagnostics()).isPresent();
    return Instance.of((ProcessSystem) reading.system().orElseThrow(), Map.of());
  }

  static String excerpt(String text, SourceRange range) {
    return text.substring(range.offset(), range.end());
  }
}
