package dev.frieze.language;

import static java.util.stream.Collectors.joining;

import dev.frieze.language.lowering.Lowering;
import dev.frieze.language.parsing.FriezeText;
import dev.frieze.language.parsing.Nodes;
import dev.frieze.language.peers.PeerFormat;
import dev.frieze.language.syntax.SystemText;
import dev.frieze.language.text.Diagnostic;
import dev.frieze.language.text.Limits;
import dev.frieze.language.text.Refusal;
import dev.frieze.language.text.Source;
import dev.frieze.model.Budget;
import dev.frieze.model.Model;
import dev.frieze.model.SourceRange;
import dev.frieze.model.Spelling;
import dev.frieze.model.Symmetry;
import dev.frieze.model.WordSystem;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** Reads a model in whichever format its first word announces. Safe to call from any thread. */
public final class Models {
  private Models() {}

  /** Throws {@link Exhausted} only when the budget's time ends or it is cancelled. */
  public static Reading read(Source source, Budget budget) {
    List<Diagnostic> diagnostics = new ArrayList<>();
    Optional<Model> system = Optional.empty();
    try {
      system =
          Optional.of(lower(source, diagnostics::add, budget.withMemory(Limits.AUTOMATON_BYTES)));
    } catch (Refusal refusal) {
      diagnostics.addAll(refusal.errors());
    }
    diagnostics.sort(Comparator.comparingInt(diagnostic -> diagnostic.range().offset()));
    return new Reading(system, List.copyOf(diagnostics));
  }

  /** A model that {@link #read} accepts, as Frieze source. */
  public static String toFrieze(Source source) {
    return PeerFormat.of(source)
        .map(format -> format.parse(source, warning -> {}).toFrieze())
        .orElse(source.text());
  }

  /**
   * Reads what would follow the word {@code symmetry} in a system's file. A {@link Refusal} has
   * ranges in the given text.
   */
  public static Symmetry claim(String text, WordSystem system, Budget budget) {
    String context =
        "system S { letters "
            + String.join(", ", Spelling.alphabet(system.alphabet()).letters())
            + system.patterns().stream()
                .map(pattern -> " transducer `" + pattern.name() + "` = ()")
                .collect(joining())
            + " symmetry ";
    try {
      SystemText parsed = FriezeText.parse(context + text + "\n}");
      if (parsed.getMembers().size() > system.patterns().size() + 2) {
        throw new Refusal(
            Nodes.range(parsed.getMembers().get(system.patterns().size() + 2)),
            "expected one pattern only");
      }
      Symmetry claim =
          (Symmetry) new Lowering(parsed, warning -> {}, budget).claims(system.patterns()).get(0);
      return new Symmetry(claim.name(), claim.pattern(), claim.perAction(), system.range());
    } catch (Refusal refusal) {
      Diagnostic error = refusal.errors().get(0);
      int offset = Math.max(0, error.range().offset() - context.length());
      throw offset >= text.length()
          ? new Refusal(new SourceRange(text.length(), 0), "the pattern is incomplete")
          : new Refusal(
              new SourceRange(offset, Math.min(error.range().length(), text.length() - offset)),
              error.message());
    }
  }

  private static WordSystem lower(Source source, Consumer<Diagnostic> warnings, Budget budget) {
    checkText(source.text());
    WordSystem system =
        PeerFormat.of(source)
            .map(format -> format.parse(source, warnings).lower(warnings, budget))
            .orElseGet(
                () -> new Lowering(FriezeText.parse(source.text()), warnings, budget).system());
    Limits.build(system.range(), () -> Vacuity.warnings(system, budget)).forEach(warnings);
    return system;
  }

  private static void checkText(String text) {
    if (text.length() > Limits.CHARACTERS) {
      throw new Refusal(
          new SourceRange(0, 0),
          "the file is too large; the limit is " + Limits.CHARACTERS + " characters");
    }
    if (text.isBlank()) {
      throw new Refusal(
          new SourceRange(0, 0), "the file is empty; a model begins with 'system Name {'");
    }
    if (text.indexOf('\0') >= 0) {
      throw new Refusal(
          new SourceRange(0, 0), "this is a binary or UTF-16 file; a model is UTF-8 text");
    }
    if (text.indexOf('\uFFFD') >= 0) {
      throw new Refusal(
          new SourceRange(text.indexOf('\uFFFD'), 1),
          "this is not UTF-8; save the file as UTF-8 text");
    }
  }
}
