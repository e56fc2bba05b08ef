package dev.frieze.ui.synthesis;

import dev.frieze.ide.synthesis.Outcome;
import dev.frieze.ide.synthesis.Synthesis;
import dev.frieze.language.text.Source;
import dev.frieze.model.Budget;
import dev.frieze.ui.transducer.DrawingJob;
import java.util.List;
import org.eclipse.core.runtime.CoreException;

/** Reads a model, synthesises one of its goals and lays out the pattern. */
final class SynthesisJob extends DrawingJob {
  /** A model's text, which may still have to be read from disk. */
  @FunctionalInterface
  interface Text {
    String read() throws CoreException;
  }

  private final Text text;
  private final int caret;

  SynthesisJob(String file, Text text, int caret) {
    super("Synthesizing a symmetry of " + file, file);
    this.text = text;
    this.caret = caret;
  }

  @Override
  protected Outcome compute(Budget budget) {
    try {
      return Synthesis.run(new Source(file(), text.read()), caret, budget);
    } catch (CoreException unreadable) {
      return Outcome.inWords(
          "The file cannot be read.", List.of(unreadable.getStatus().getMessage()));
    }
  }
}
